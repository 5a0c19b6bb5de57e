SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.freshman (
    id integer,
    major text,
    exam integer,
    quiz integer,
    weight double precision,
    copies integer,
    gpa double precision,
    standing text,
    passed integer
);
CREATE VIEW public.card_live AS
 SELECT sqltree_scores_63b48bd9.sqltree_0 AS id,
    sqltree_scores_63b48bd9.sqltree_1 AS node_id,
        CASE sqltree_scores_63b48bd9.sqltree_1
            WHEN 2 THEN '0'::text
            WHEN 3 THEN '1'::text
            WHEN 4 THEN '1'::text
            WHEN 5 THEN '1'::text
            ELSE NULL::text
        END AS prediction,
        CASE sqltree_scores_63b48bd9.sqltree_1
            WHEN 2 THEN '0.072647749994'::double precision
            WHEN 3 THEN '0.576455241053'::double precision
            WHEN 4 THEN '0.919977987324'::double precision
            WHEN 5 THEN '0.985378082331'::double precision
            ELSE NULL::double precision
        END AS probability,
    'card'::text AS model,
    1 AS version,
    sqltree_scores_63b48bd9.sqltree_3 AS defaulted,
    sqltree_scores_63b48bd9.sqltree_2 AS points
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE (((
                    CASE
                        WHEN (freshman.exam <= 60) THEN '-10'::integer
                        ELSE 0
                    END +
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 11
                        ELSE 0
                    END) +
                    CASE
                        WHEN (freshman.exam > 65) THEN 9
                        ELSE 0
                    END) + 11)
                    WHEN 1 THEN 2
                    WHEN 2 THEN 3
                    WHEN 3 THEN 3
                    WHEN 4 THEN 3
                    WHEN 5 THEN 3
                    WHEN 6 THEN 3
                    WHEN 7 THEN 3
                    WHEN 8 THEN 3
                    WHEN 9 THEN 3
                    WHEN 10 THEN 3
                    WHEN 11 THEN 3
                    WHEN 12 THEN 3
                    WHEN 13 THEN 4
                    WHEN 14 THEN 4
                    WHEN 15 THEN 4
                    WHEN 16 THEN 4
                    WHEN 17 THEN 4
                    WHEN 18 THEN 4
                    WHEN 19 THEN 4
                    WHEN 20 THEN 4
                    WHEN 21 THEN 5
                    WHEN 22 THEN 5
                    WHEN 23 THEN 5
                    WHEN 24 THEN 5
                    WHEN 25 THEN 5
                    WHEN 26 THEN 5
                    WHEN 27 THEN 5
                    WHEN 28 THEN 5
                    WHEN 29 THEN 5
                    WHEN 30 THEN 5
                    WHEN 31 THEN 5
                    ELSE NULL::integer
                END AS sqltree_1,
            ((
                CASE
                    WHEN (freshman.exam <= 60) THEN '-10'::integer
                    ELSE 0
                END +
                CASE
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 11
                    ELSE 0
                END) +
                CASE
                    WHEN (freshman.exam > 65) THEN 9
                    ELSE 0
                END) AS sqltree_2,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'law'::text, 'math'::text, ''::text])) THEN 1
                    ELSE 0
                END AS sqltree_3
           FROM public.freshman) sqltree_scores_63b48bd9;
CREATE TABLE public.card_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    defaulted integer,
    points integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.card_scores IS 'sqltree_scores_3dc56c96';
COMMENT ON COLUMN public.card_scores.scored_at IS 'sqltree_scores_3dc56c96';
CREATE VIEW public.classes_live AS
 SELECT sqltree_scores_b654857a.sqltree_0 AS id,
    sqltree_scores_b654857a.sqltree_1 AS node_id,
        CASE sqltree_scores_b654857a.sqltree_1
            WHEN 3 THEN '1'::text
            WHEN 4 THEN '0'::text
            WHEN 6 THEN '1'::text
            WHEN 7 THEN '1'::text
            ELSE NULL::text
        END AS prediction,
        CASE sqltree_scores_b654857a.sqltree_1
            WHEN 3 THEN '0.7857142857142857'::double precision
            WHEN 4 THEN '0.03125'::double precision
            WHEN 6 THEN '0.7142857142857143'::double precision
            WHEN 7 THEN '1'::double precision
            ELSE NULL::double precision
        END AS probability,
    'classes'::text AS model,
    1 AS version,
    sqltree_scores_b654857a.sqltree_2 AS defaulted
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 3
                        ELSE 4
                    END
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'art'::text) THEN 6
                    ELSE 7
                END AS sqltree_1,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['law'::text, 'art'::text, 'math'::text, ''::text])) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 0
                        ELSE 0
                    END
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'law'::text, 'math'::text, ''::text])) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'art'::text) THEN 0
                    ELSE 0
                END AS sqltree_2
           FROM public.freshman) sqltree_scores_b654857a;
CREATE TABLE public.classes_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.classes_scores IS 'sqltree_scores_37a027b4';
COMMENT ON COLUMN public.classes_scores.scored_at IS 'sqltree_scores_37a027b4';
CREATE TABLE public.cohort (
    id integer NOT NULL,
    cohort_year integer,
    major text,
    still_enrolled integer,
    terms_observed integer,
    how_ended text,
    reached_checkpoint integer,
    graduated integer
);
COMMENT ON TABLE public.cohort IS 'sqltree_cohort_dea3f7f3';
COMMENT ON COLUMN public.cohort.graduated IS 'sqltree_cohort_dea3f7f3';
CREATE VIEW public.counted_live AS
 SELECT sqltree_scores_c6f5a10b.sqltree_0 AS id,
    sqltree_scores_c6f5a10b.sqltree_1 AS node_id,
        CASE sqltree_scores_c6f5a10b.sqltree_1
            WHEN 3 THEN '1'::text
            WHEN 4 THEN '0'::text
            WHEN 6 THEN '1'::text
            WHEN 7 THEN '1'::text
            ELSE NULL::text
        END AS prediction,
        CASE sqltree_scores_c6f5a10b.sqltree_1
            WHEN 3 THEN '0.7857142857142857'::double precision
            WHEN 4 THEN '0.04'::double precision
            WHEN 6 THEN '0.7096774193548387'::double precision
            WHEN 7 THEN '1'::double precision
            ELSE NULL::double precision
        END AS probability,
    'counted'::text AS model,
    1 AS version,
    sqltree_scores_c6f5a10b.sqltree_2 AS defaulted
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 3
                        ELSE 4
                    END
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'art'::text) THEN 6
                    ELSE 7
                END AS sqltree_1,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['law'::text, 'art'::text, 'math'::text, ''::text])) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 0
                        ELSE 0
                    END
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'law'::text, 'math'::text, ''::text])) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'art'::text) THEN 0
                    ELSE 0
                END AS sqltree_2
           FROM public.freshman) sqltree_scores_c6f5a10b;
CREATE TABLE public.counted_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.counted_scores IS 'sqltree_scores_0833b440';
COMMENT ON COLUMN public.counted_scores.scored_at IS 'sqltree_scores_0833b440';
CREATE TABLE public.degree (
    id integer,
    term integer
);
CREATE VIEW public.estimates_live AS
 SELECT sqltree_scores_d5cf4545.sqltree_0 AS id,
    sqltree_scores_d5cf4545.sqltree_1 AS node_id,
        CASE sqltree_scores_d5cf4545.sqltree_1
            WHEN 3 THEN '1'::text
            WHEN 4 THEN '0'::text
            WHEN 5 THEN '1'::text
            ELSE NULL::text
        END AS prediction,
        CASE sqltree_scores_d5cf4545.sqltree_1
            WHEN 3 THEN '0.6044170771756978'::double precision
            WHEN 4 THEN '0.370585836114201'::double precision
            WHEN 5 THEN '0.7645454545454545'::double precision
            ELSE NULL::double precision
        END AS probability,
    'estimates'::text AS model,
    1 AS version,
    sqltree_scores_d5cf4545.sqltree_2 AS defaulted
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE
                    WHEN ((freshman.exam > 60) OR (freshman.exam IS NULL)) THEN 5
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 3
                    ELSE 4
                END AS sqltree_1,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN ((freshman.exam > 60) OR (freshman.exam IS NULL)) THEN 0
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['law'::text, 'art'::text, 'math'::text, ''::text])) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 0
                    ELSE 0
                END AS sqltree_2
           FROM public.freshman) sqltree_scores_d5cf4545;
CREATE TABLE public.estimates_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.estimates_scores IS 'sqltree_scores_ac116cce';
COMMENT ON COLUMN public.estimates_scores.scored_at IS 'sqltree_scores_ac116cce';
CREATE TABLE public.forecasts (
    college text,
    prediction text,
    probability double precision,
    rule text,
    node_id integer,
    actual integer,
    model text,
    version integer
);
COMMENT ON TABLE public.forecasts IS 'sqltree_forecasts_e01f9ec0';
COMMENT ON COLUMN public.forecasts.version IS 'sqltree_forecasts_e01f9ec0';
CREATE TABLE public.job_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.job_scores IS 'sqltree_scores_4e910cc2';
COMMENT ON COLUMN public.job_scores.scored_at IS 'sqltree_scores_4e910cc2';
CREATE VIEW public.marks_live AS
 SELECT sqltree_scores_e166a5cf.sqltree_0 AS id,
        CASE
            WHEN (sqltree_scores_e166a5cf.sqltree_1 >= (0)::numeric) THEN 1
            ELSE 0
        END AS node_id,
        CASE
            WHEN (sqltree_scores_e166a5cf.sqltree_1 >= (0)::numeric) THEN '1'::text
            ELSE '0'::text
        END AS prediction,
        CASE
            WHEN (sqltree_scores_e166a5cf.sqltree_1 >= (0)::numeric) THEN '0.8688524590163934'::double precision
            ELSE '0.23076923076923078'::double precision
        END AS probability,
    'marks'::text AS model,
    1 AS version,
    sqltree_scores_e166a5cf.sqltree_1 AS distance
   FROM ( SELECT freshman.id AS sqltree_0,
            ((((0.008587663 * (COALESCE(freshman.exam, 0))::numeric) + (0.001412337 * (COALESCE(freshman.quiz, 0))::numeric)) - 0.55427426) / 0.870302542816) AS sqltree_1
           FROM public.freshman) sqltree_scores_e166a5cf;
CREATE TABLE public.marks_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    distance double precision,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.marks_scores IS 'sqltree_scores_8cbed489';
COMMENT ON COLUMN public.marks_scores.scored_at IS 'sqltree_scores_8cbed489';
CREATE VIEW public.net_live AS
 SELECT sqltree_scores_93f453f5.sqltree_0 AS id,
        CASE (sqltree_scores_93f453f5.sqltree_1 + 1)
            WHEN 1 THEN 2
            WHEN 2 THEN 3
            WHEN 3 THEN 5
            WHEN 4 THEN 3
            WHEN 5 THEN 4
            WHEN 6 THEN 6
            WHEN 7 THEN 6
            WHEN 8 THEN 6
            WHEN 9 THEN 2
            WHEN 10 THEN 3
            WHEN 11 THEN 6
            WHEN 12 THEN 3
            WHEN 13 THEN 2
            WHEN 14 THEN 4
            WHEN 15 THEN 6
            WHEN 16 THEN 4
            ELSE NULL::integer
        END AS node_id,
        CASE (sqltree_scores_93f453f5.sqltree_1 + 1)
            WHEN 1 THEN '0'::text
            WHEN 2 THEN '0'::text
            WHEN 3 THEN '1'::text
            WHEN 4 THEN '0'::text
            WHEN 5 THEN '1'::text
            WHEN 6 THEN '1'::text
            WHEN 7 THEN '1'::text
            WHEN 8 THEN '1'::text
            WHEN 9 THEN '0'::text
            WHEN 10 THEN '0'::text
            WHEN 11 THEN '1'::text
            WHEN 12 THEN '1'::text
            WHEN 13 THEN '0'::text
            WHEN 14 THEN '1'::text
            WHEN 15 THEN '1'::text
            WHEN 16 THEN '1'::text
            ELSE NULL::text
        END AS prediction,
        CASE (sqltree_scores_93f453f5.sqltree_1 + 1)
            WHEN 1 THEN '0'::double precision
            WHEN 2 THEN '0.444444444444'::double precision
            WHEN 3 THEN '0.75'::double precision
            WHEN 4 THEN '0.3125'::double precision
            WHEN 5 THEN '0.7'::double precision
            WHEN 6 THEN '1'::double precision
            WHEN 7 THEN '1'::double precision
            WHEN 8 THEN '0.926829268293'::double precision
            WHEN 9 THEN '0'::double precision
            WHEN 10 THEN '0.444444444444'::double precision
            WHEN 11 THEN '1'::double precision
            WHEN 12 THEN '0.518518518519'::double precision
            WHEN 13 THEN '0.212121212121'::double precision
            WHEN 14 THEN '0.714285714286'::double precision
            WHEN 15 THEN '0.9375'::double precision
            WHEN 16 THEN '0.62'::double precision
            ELSE NULL::double precision
        END AS probability,
    'net'::text AS model,
    1 AS version,
    sqltree_scores_93f453f5.sqltree_1 AS cell
   FROM ( SELECT freshman.id AS sqltree_0,
            (
                CASE (((
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 1
                        ELSE 0
                    END +
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'math'::text) THEN 2
                        ELSE 0
                    END) +
                    CASE
                        WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'law'::text, 'math'::text])) OR (freshman.major IS NULL)) THEN 3
                        ELSE 0
                    END) + 1)
                    WHEN 1 THEN 0
                    WHEN 2 THEN 4
                    WHEN 3 THEN 8
                    WHEN 4 THEN 12
                    WHEN 5 THEN 0
                    WHEN 6 THEN 0
                    ELSE NULL::integer
                END +
                CASE ((
                    CASE ((((
                        CASE
                            WHEN (freshman.exam IS NOT NULL) THEN '-6'::integer
                            ELSE 0
                        END +
                        CASE
                            WHEN (freshman.exam > 90) THEN 12
                            WHEN (freshman.exam > 80) THEN 10
                            WHEN (freshman.exam > 75) THEN 9
                            WHEN (freshman.exam > 70) THEN 8
                            WHEN (freshman.exam > 60) THEN 6
                            WHEN (freshman.exam > 50) THEN 4
                            WHEN (freshman.exam > 45) THEN 3
                            WHEN (freshman.exam > 40) THEN 1
                            ELSE 0
                        END) +
                        CASE
                            WHEN (freshman.quiz IS NOT NULL) THEN '-6'::integer
                            ELSE 0
                        END) +
                        CASE
                            WHEN (freshman.quiz > 95) THEN 12
                            WHEN (freshman.quiz > 80) THEN 10
                            WHEN (freshman.quiz > 75) THEN 9
                            WHEN (freshman.quiz > 70) THEN 8
                            WHEN (freshman.quiz > 60) THEN 6
                            WHEN (freshman.quiz > 55) THEN 5
                            WHEN (freshman.quiz > 40) THEN 3
                            WHEN (freshman.quiz > 30) THEN 1
                            ELSE 0
                        END) + 13)
                        WHEN 1 THEN 0
                        WHEN 2 THEN 0
                        WHEN 3 THEN 0
                        WHEN 4 THEN 0
                        WHEN 5 THEN 0
                        WHEN 6 THEN 0
                        WHEN 7 THEN 0
                        WHEN 8 THEN 0
                        WHEN 9 THEN 1
                        WHEN 10 THEN 1
                        WHEN 11 THEN 1
                        WHEN 12 THEN 1
                        WHEN 13 THEN 1
                        WHEN 14 THEN 1
                        WHEN 15 THEN 1
                        WHEN 16 THEN 1
                        WHEN 17 THEN 1
                        WHEN 18 THEN 2
                        WHEN 19 THEN 2
                        WHEN 20 THEN 2
                        WHEN 21 THEN 2
                        WHEN 22 THEN 2
                        WHEN 23 THEN 2
                        WHEN 24 THEN 2
                        WHEN 25 THEN 2
                        WHEN 26 THEN 2
                        WHEN 27 THEN 2
                        WHEN 28 THEN 2
                        WHEN 29 THEN 2
                        WHEN 30 THEN 2
                        WHEN 31 THEN 2
                        WHEN 32 THEN 2
                        WHEN 33 THEN 2
                        WHEN 34 THEN 2
                        WHEN 35 THEN 2
                        WHEN 36 THEN 2
                        WHEN 37 THEN 2
                        ELSE NULL::integer
                    END +
                    CASE ((
                        CASE
                            WHEN (freshman.exam IS NOT NULL) THEN 1
                            ELSE 0
                        END +
                        CASE
                            WHEN (freshman.quiz IS NOT NULL) THEN 1
                            ELSE 0
                        END) + 1)
                        WHEN 1 THEN 2
                        WHEN 2 THEN 0
                        WHEN 3 THEN 0
                        ELSE NULL::integer
                    END) + 1)
                    WHEN 1 THEN 0
                    WHEN 2 THEN 1
                    WHEN 3 THEN 2
                    WHEN 4 THEN 3
                    WHEN 5 THEN 0
                    ELSE NULL::integer
                END) AS sqltree_1
           FROM public.freshman) sqltree_scores_93f453f5;
CREATE TABLE public.net_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    cell integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.net_scores IS 'sqltree_scores_6be95ec7';
COMMENT ON COLUMN public.net_scores.scored_at IS 'sqltree_scores_6be95ec7';
CREATE VIEW public.numbers_live AS
 SELECT sqltree_scores_c05b9f2f.sqltree_0 AS id,
    sqltree_scores_c05b9f2f.sqltree_1 AS node_id,
        CASE sqltree_scores_c05b9f2f.sqltree_1
            WHEN 3 THEN '2.156428571428559'::double precision
            WHEN 4 THEN '1.313437499999992'::double precision
            WHEN 6 THEN '2.3507407407407377'::double precision
            WHEN 7 THEN '3.0999999999999974'::double precision
            ELSE NULL::double precision
        END AS prediction,
    'numbers'::text AS model,
    1 AS version,
    sqltree_scores_c05b9f2f.sqltree_2 AS defaulted
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 3
                        ELSE 4
                    END
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ANY (ARRAY['art'::text, 'math'::text])) THEN 6
                    ELSE 7
                END AS sqltree_1,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['law'::text, 'art'::text, 'math'::text, ''::text])) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 0
                        ELSE 0
                    END
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'math'::text, 'law'::text, ''::text])) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ANY (ARRAY['art'::text, 'math'::text])) THEN 0
                    ELSE 0
                END AS sqltree_2
           FROM public.freshman) sqltree_scores_c05b9f2f;
CREATE TABLE public.numbers_scores (
    id integer NOT NULL,
    node_id integer,
    prediction double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.numbers_scores IS 'sqltree_scores_db710ee3';
COMMENT ON COLUMN public.numbers_scores.scored_at IS 'sqltree_scores_db710ee3';
CREATE TABLE public.passing (
    college text,
    yr integer,
    score integer
);
CREATE TABLE public.sqltree_alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.sqltree_answers (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    column_id integer NOT NULL,
    value_id integer NOT NULL,
    value text NOT NULL,
    answer text NOT NULL
);
CREATE TABLE public.sqltree_candidates (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    place integer NOT NULL,
    column_id integer NOT NULL,
    question text NOT NULL,
    gain double precision NOT NULL,
    split_information double precision NOT NULL,
    gini_gain double precision NOT NULL,
    chi2 double precision NOT NULL,
    p_value double precision NOT NULL,
    admissible boolean NOT NULL
);
CREATE TABLE public.sqltree_classes (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    class_id integer NOT NULL,
    label text NOT NULL
);
CREATE TABLE public.sqltree_names (
    model character varying(100) NOT NULL,
    current_version integer,
    last_version integer NOT NULL
);
CREATE TABLE public.sqltree_node_counts (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    class_id integer NOT NULL,
    n bigint NOT NULL
);
CREATE VIEW public.sqltree_class_counts AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.node_id,
    b.label,
    a.n,
    a.tree_id
   FROM ((public.sqltree_node_counts a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
     JOIN public.sqltree_classes b ON ((((b.model)::text = (a.model)::text) AND (b.version = a.version) AND (b.class_id = a.class_id))));
COMMENT ON COLUMN public.sqltree_class_counts.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_class_counts.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_class_counts.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_class_counts.node_id IS 'The root is 1';
COMMENT ON COLUMN public.sqltree_class_counts.label IS 'A class';
COMMENT ON COLUMN public.sqltree_class_counts.n IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN public.sqltree_class_counts.tree_id IS '1, unless the model has a tree per group';
CREATE TABLE public.sqltree_columns (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    column_id integer NOT NULL,
    name text NOT NULL,
    kind character varying(40) NOT NULL,
    native_type text NOT NULL,
    is_key boolean NOT NULL,
    role character varying(40) NOT NULL,
    note text NOT NULL,
    stray_code_points text NOT NULL,
    rows_missing bigint NOT NULL
);
CREATE TABLE public.sqltree_facts (
    table_key character varying(64) NOT NULL,
    table_name text,
    facts text
);
CREATE TABLE public.sqltree_figures (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    figure_id integer NOT NULL,
    series character varying(40) NOT NULL,
    name character varying(40) NOT NULL,
    value double precision NOT NULL
);
CREATE TABLE public.sqltree_imports (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    imported_at timestamp without time zone NOT NULL
);
CREATE TABLE public.sqltree_item_forecasts (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    forecast_id integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    item text NOT NULL,
    rose boolean
);
CREATE TABLE public.sqltree_nodes (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    parent_id integer,
    depth integer NOT NULL,
    is_leaf boolean NOT NULL,
    rule_text text NOT NULL,
    where_sql text NOT NULL,
    n bigint NOT NULL,
    prediction text NOT NULL,
    probability double precision NOT NULL,
    ci_low double precision NOT NULL,
    ci_high double precision NOT NULL,
    stop_reason character varying(40)
);
CREATE TABLE public.sqltree_test_leaves (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    node_id integer NOT NULL,
    n bigint NOT NULL,
    rate double precision,
    p_value double precision,
    is_rejected boolean
);
CREATE VIEW public.sqltree_leaf_tests AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.test_id,
    a.node_id,
    b.rule_text,
    b.probability,
    a.n,
    a.rate,
    a.p_value,
    a.is_rejected
   FROM ((public.sqltree_test_leaves a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
     JOIN public.sqltree_nodes b ON ((((b.model)::text = (a.model)::text) AND (b.version = a.version) AND (b.node_id = a.node_id))));
COMMENT ON COLUMN public.sqltree_leaf_tests.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_leaf_tests.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_leaf_tests.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_leaf_tests.test_id IS 'Counts from 1 for each version';
COMMENT ON COLUMN public.sqltree_leaf_tests.node_id IS 'The root is 1';
COMMENT ON COLUMN public.sqltree_leaf_tests.rule_text IS 'The path from the root, in words';
COMMENT ON COLUMN public.sqltree_leaf_tests.probability IS 'The rate or estimate of the positive class or prediction, or else the mean';
COMMENT ON COLUMN public.sqltree_leaf_tests.n IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN public.sqltree_leaf_tests.rate IS 'The test rate that answers to the probability';
COMMENT ON COLUMN public.sqltree_leaf_tests.p_value IS 'The chance of so large a difference if there were none';
COMMENT ON COLUMN public.sqltree_leaf_tests.is_rejected IS 'Whether the rate differs from training at the 5 percent level';
CREATE VIEW public.sqltree_leaves AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.node_id,
    a.depth,
    a.rule_text,
    a.where_sql,
    a.n,
    a.prediction,
    a.probability,
    a.ci_low,
    a.ci_high,
    a.stop_reason,
    a.tree_id
   FROM (public.sqltree_nodes a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
  WHERE a.is_leaf;
COMMENT ON COLUMN public.sqltree_leaves.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_leaves.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_leaves.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_leaves.node_id IS 'The root is 1';
COMMENT ON COLUMN public.sqltree_leaves.depth IS 'The root has 0';
COMMENT ON COLUMN public.sqltree_leaves.rule_text IS 'The path from the root, in words';
COMMENT ON COLUMN public.sqltree_leaves.where_sql IS 'The path from the root, in the SQL of the source, without the training filter';
COMMENT ON COLUMN public.sqltree_leaves.n IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN public.sqltree_leaves.prediction IS 'The likeliest class, or the mean';
COMMENT ON COLUMN public.sqltree_leaves.probability IS 'The rate or estimate of the positive class or prediction, or else the mean';
COMMENT ON COLUMN public.sqltree_leaves.ci_low IS 'The low end of the 95 percent interval of the training rate or mean';
COMMENT ON COLUMN public.sqltree_leaves.ci_high IS 'The high end of that interval';
COMMENT ON COLUMN public.sqltree_leaves.stop_reason IS 'Why a leaf was not split';
COMMENT ON COLUMN public.sqltree_leaves.tree_id IS '1, unless the model has a tree per group';
CREATE TABLE public.sqltree_loads (
    table_key character varying(64) NOT NULL,
    digest character varying(64) NOT NULL,
    table_name text,
    file_name text,
    loaded_at timestamp without time zone,
    file_rows bigint,
    table_rows bigint,
    provisional_columns text
);
CREATE TABLE public.sqltree_test_errors (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    rmse double precision NOT NULL,
    mae double precision NOT NULL,
    predicted_mean double precision NOT NULL,
    actual_mean double precision NOT NULL,
    r2 double precision
);
CREATE TABLE public.sqltree_tests (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    tested_at timestamp without time zone NOT NULL,
    source_table text NOT NULL,
    source_filter text,
    n bigint NOT NULL,
    rows_skipped bigint NOT NULL,
    accuracy double precision NOT NULL,
    auc double precision,
    predicted_rate double precision NOT NULL,
    actual_rate double precision NOT NULL,
    rejected_fraction double precision NOT NULL
);
CREATE VIEW public.sqltree_mean_tests AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.test_id,
    a.tested_at,
    a.source_table,
    a.source_filter,
    a.n,
    a.rows_skipped,
    b.rmse,
    b.mae,
    b.r2,
    b.predicted_mean,
    b.actual_mean,
    a.rejected_fraction
   FROM ((public.sqltree_tests a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
     JOIN public.sqltree_test_errors b ON ((((b.model)::text = (a.model)::text) AND (b.version = a.version) AND (b.test_id = a.test_id))));
COMMENT ON COLUMN public.sqltree_mean_tests.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_mean_tests.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_mean_tests.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_mean_tests.test_id IS 'Counts from 1 for each version';
COMMENT ON COLUMN public.sqltree_mean_tests.tested_at IS 'When it was tested, in UTC';
COMMENT ON COLUMN public.sqltree_mean_tests.source_table IS 'The table that the rows came from';
COMMENT ON COLUMN public.sqltree_mean_tests.source_filter IS 'The SQL condition that chose them';
COMMENT ON COLUMN public.sqltree_mean_tests.n IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN public.sqltree_mean_tests.rows_skipped IS 'Rows with a missing target';
COMMENT ON COLUMN public.sqltree_mean_tests.rmse IS 'The root of the mean squared error';
COMMENT ON COLUMN public.sqltree_mean_tests.mae IS 'The mean absolute error';
COMMENT ON COLUMN public.sqltree_mean_tests.r2 IS 'The share of the variance that the predictions explain';
COMMENT ON COLUMN public.sqltree_mean_tests.predicted_mean IS 'The mean prediction over the test rows';
COMMENT ON COLUMN public.sqltree_mean_tests.actual_mean IS 'The mean among the test rows';
COMMENT ON COLUMN public.sqltree_mean_tests.rejected_fraction IS 'The share of leaves whose rate differs from training';
CREATE TABLE public.sqltree_node_sums (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    class_id integer NOT NULL,
    weight double precision NOT NULL,
    squares double precision NOT NULL,
    mean double precision NOT NULL,
    spread double precision NOT NULL,
    error double precision NOT NULL
);
CREATE TABLE public.sqltree_versions (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    kind character varying(40) NOT NULL,
    created_at timestamp without time zone NOT NULL,
    source_database text NOT NULL,
    source_dialect character varying(40) NOT NULL,
    source_table text NOT NULL,
    source_filter text,
    rows_used bigint NOT NULL,
    rows_skipped bigint NOT NULL,
    rows_incomplete bigint NOT NULL,
    positive_class text,
    pools_other_classes boolean NOT NULL
);
CREATE VIEW public.sqltree_means AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.node_id,
    a.parent_id,
    a.depth,
    a.is_leaf,
    a.rule_text,
    a.where_sql,
    a.n,
    b.mean,
    b.spread,
    a.ci_low,
    a.ci_high
   FROM (((public.sqltree_nodes a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
     JOIN public.sqltree_node_sums b ON ((((b.model)::text = (a.model)::text) AND (b.version = a.version) AND (b.node_id = a.node_id))))
     JOIN public.sqltree_versions v ON ((((v.model)::text = (a.model)::text) AND (v.version = a.version))))
  WHERE ((v.kind)::text = 'regression'::text);
COMMENT ON COLUMN public.sqltree_means.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_means.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_means.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_means.node_id IS 'The root is 1';
COMMENT ON COLUMN public.sqltree_means.parent_id IS 'NULL at the root';
COMMENT ON COLUMN public.sqltree_means.depth IS 'The root has 0';
COMMENT ON COLUMN public.sqltree_means.is_leaf IS 'Whether the node has no children';
COMMENT ON COLUMN public.sqltree_means.rule_text IS 'The path from the root, in words';
COMMENT ON COLUMN public.sqltree_means.where_sql IS 'The path from the root, in the SQL of the source, without the training filter';
COMMENT ON COLUMN public.sqltree_means.n IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN public.sqltree_means.mean IS 'Of the outcome, in training';
COMMENT ON COLUMN public.sqltree_means.spread IS 'The standard deviation of the outcome, in training';
COMMENT ON COLUMN public.sqltree_means.ci_low IS 'The low end of the 95 percent interval of the training rate or mean';
COMMENT ON COLUMN public.sqltree_means.ci_high IS 'The high end of that interval';
CREATE VIEW public.sqltree_models AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.kind,
    a.created_at,
    a.source_table,
    a.source_filter,
    b.name AS target,
    a.positive_class,
    a.rows_used,
    a.rows_skipped,
    ( SELECT count(*) AS count
           FROM public.sqltree_nodes b_1
          WHERE (((b_1.model)::text = (a.model)::text) AND (b_1.version = a.version) AND b_1.is_leaf)) AS leaves
   FROM ((public.sqltree_versions a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
     JOIN public.sqltree_columns b ON ((((b.model)::text = (a.model)::text) AND (b.version = a.version) AND ((b.role)::text = 'target'::text))));
COMMENT ON COLUMN public.sqltree_models.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_models.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_models.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_models.kind IS 'tree, regression, scorecard, network, popularity or plane';
COMMENT ON COLUMN public.sqltree_models.created_at IS 'When it was trained, in UTC';
COMMENT ON COLUMN public.sqltree_models.source_table IS 'The table that the rows came from';
COMMENT ON COLUMN public.sqltree_models.source_filter IS 'The SQL condition that chose them';
COMMENT ON COLUMN public.sqltree_models.target IS 'The column that is predicted';
COMMENT ON COLUMN public.sqltree_models.positive_class IS 'NULL where there are several classes';
COMMENT ON COLUMN public.sqltree_models.rows_used IS 'Training rows';
COMMENT ON COLUMN public.sqltree_models.rows_skipped IS 'Rows with a missing target';
COMMENT ON COLUMN public.sqltree_models.leaves IS 'How many leaves it has';
CREATE TABLE public.sqltree_network_arrows (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    place integer NOT NULL,
    cause text NOT NULL,
    effect text NOT NULL,
    verdict character varying(40) NOT NULL,
    strength double precision,
    p_value double precision,
    correlation double precision
);
CREATE TABLE public.sqltree_network_constructs (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    place integer NOT NULL,
    name text NOT NULL,
    total text,
    rule_sql text,
    rows_missing bigint NOT NULL
);
CREATE TABLE public.sqltree_network_counts (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    place integer NOT NULL,
    construct text NOT NULL,
    n double precision NOT NULL
);
CREATE TABLE public.sqltree_network_items (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    place integer NOT NULL,
    construct text NOT NULL,
    column_name text NOT NULL,
    is_reversed boolean NOT NULL,
    correlation double precision
);
CREATE TABLE public.sqltree_network_levels (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    place integer NOT NULL,
    construct text NOT NULL,
    label text NOT NULL,
    n bigint NOT NULL
);
CREATE TABLE public.sqltree_network_parents (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    place integer NOT NULL,
    construct text NOT NULL,
    parent text NOT NULL
);
CREATE TABLE public.sqltree_network_theories (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    place integer NOT NULL,
    name text NOT NULL,
    log_likelihood double precision NOT NULL,
    parameters bigint NOT NULL
);
CREATE TABLE public.sqltree_node_estimates (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    class_id integer NOT NULL,
    estimate double precision NOT NULL
);
CREATE TABLE public.sqltree_node_missing (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    column_id integer NOT NULL,
    n bigint NOT NULL
);
CREATE TABLE public.sqltree_owners (
    model character varying(100) NOT NULL,
    job text NOT NULL
);
CREATE TABLE public.sqltree_plane_marks (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    component_id integer NOT NULL,
    mark_id integer NOT NULL,
    column_id integer NOT NULL,
    full_marks double precision NOT NULL
);
CREATE TABLE public.sqltree_plane_weights (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    component_id integer NOT NULL,
    name text NOT NULL,
    weight double precision NOT NULL
);
CREATE TABLE public.sqltree_planes (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    cut_off double precision NOT NULL,
    pass_mark double precision,
    rule_sql text NOT NULL,
    failed_below bigint NOT NULL,
    passed_below bigint NOT NULL,
    failed_above bigint NOT NULL,
    passed_above bigint NOT NULL
);
CREATE TABLE public.sqltree_predicate_values (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    value_id integer NOT NULL,
    value text NOT NULL,
    is_listed boolean NOT NULL
);
CREATE TABLE public.sqltree_predicates (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    node_id integer NOT NULL,
    column_id integer NOT NULL,
    operator character varying(40) NOT NULL,
    above text,
    up_to text,
    takes_missing boolean NOT NULL,
    saw_missing boolean NOT NULL
);
CREATE TABLE public.sqltree_promotions (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    promoted_at timestamp without time zone NOT NULL
);
CREATE TABLE public.sqltree_questions (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    column_id integer NOT NULL,
    label text NOT NULL,
    question text NOT NULL
);
CREATE VIEW public.sqltree_rules AS
 SELECT n.model,
    n.version,
    COALESCE((n.version = c.current_version), false) AS is_current,
    n.node_id,
    n.parent_id,
    n.depth,
    n.is_leaf,
    n.rule_text,
    n.where_sql,
    n.n,
    n.prediction,
    n.probability,
    n.ci_low,
    n.ci_high,
    n.stop_reason,
    n.tree_id
   FROM (public.sqltree_nodes n
     JOIN public.sqltree_names c ON (((c.model)::text = (n.model)::text)));
COMMENT ON COLUMN public.sqltree_rules.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_rules.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_rules.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_rules.node_id IS 'The root is 1';
COMMENT ON COLUMN public.sqltree_rules.parent_id IS 'NULL at the root';
COMMENT ON COLUMN public.sqltree_rules.depth IS 'The root has 0';
COMMENT ON COLUMN public.sqltree_rules.is_leaf IS 'Whether the node has no children';
COMMENT ON COLUMN public.sqltree_rules.rule_text IS 'The path from the root, in words';
COMMENT ON COLUMN public.sqltree_rules.where_sql IS 'The path from the root, in the SQL of the source, without the training filter';
COMMENT ON COLUMN public.sqltree_rules.n IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN public.sqltree_rules.prediction IS 'The likeliest class, or the mean';
COMMENT ON COLUMN public.sqltree_rules.probability IS 'The rate or estimate of the positive class or prediction, or else the mean';
COMMENT ON COLUMN public.sqltree_rules.ci_low IS 'The low end of the 95 percent interval of the training rate or mean';
COMMENT ON COLUMN public.sqltree_rules.ci_high IS 'The high end of that interval';
COMMENT ON COLUMN public.sqltree_rules.stop_reason IS 'Why a leaf was not split';
COMMENT ON COLUMN public.sqltree_rules.tree_id IS '1, unless the model has a tree per group';
CREATE TABLE public.sqltree_run_steps (
    model character varying(100) NOT NULL,
    run_id integer NOT NULL,
    step_id integer NOT NULL,
    step character varying(40) NOT NULL,
    started_at timestamp without time zone NOT NULL,
    finished_at timestamp without time zone,
    outcome character varying(40) NOT NULL,
    message text
);
CREATE TABLE public.sqltree_runs (
    model character varying(100) NOT NULL,
    run_id integer NOT NULL,
    job text NOT NULL,
    started_at timestamp without time zone NOT NULL,
    finished_at timestamp without time zone,
    outcome character varying(40) NOT NULL,
    version integer,
    message text
);
CREATE TABLE public.sqltree_terms (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    total_id integer NOT NULL,
    rule_id integer NOT NULL,
    points integer NOT NULL,
    n bigint NOT NULL,
    rule_text text NOT NULL,
    where_sql text NOT NULL,
    column_id integer NOT NULL,
    operator character varying(40) NOT NULL,
    above text,
    up_to text,
    takes_missing boolean NOT NULL
);
CREATE VIEW public.sqltree_scorecards AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.rule_id,
    a.points,
    a.rule_text,
    a.where_sql,
    a.n
   FROM ((public.sqltree_terms a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
     JOIN public.sqltree_versions b ON ((((b.model)::text = (a.model)::text) AND (b.version = a.version))))
  WHERE ((b.kind)::text = 'scorecard'::text);
COMMENT ON COLUMN public.sqltree_scorecards.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_scorecards.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_scorecards.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_scorecards.rule_id IS 'The place of a scorecard rule, in the order that they were added';
COMMENT ON COLUMN public.sqltree_scorecards.points IS 'What a row gains if it meets the rule';
COMMENT ON COLUMN public.sqltree_scorecards.rule_text IS 'The path from the root, in words';
COMMENT ON COLUMN public.sqltree_scorecards.where_sql IS 'The path from the root, in the SQL of the source, without the training filter';
COMMENT ON COLUMN public.sqltree_scorecards.n IS 'Rows: of training, or in a view of tests, of the test';
CREATE TABLE public.sqltree_scoring_views (
    model character varying(100) NOT NULL,
    view_id integer NOT NULL,
    version integer NOT NULL,
    source_database text NOT NULL,
    view_name text NOT NULL,
    source_table text NOT NULL,
    key_column text NOT NULL,
    source_filter text
);
CREATE TABLE public.sqltree_settings (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    name character varying(40) NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.sqltree_stand_ins (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    column_id integer NOT NULL,
    value_id integer NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.sqltree_term_values (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    total_id integer NOT NULL,
    rule_id integer NOT NULL,
    value_id integer NOT NULL,
    value text NOT NULL,
    is_listed boolean NOT NULL
);
CREATE TABLE public.sqltree_test_classes (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    class_id integer NOT NULL,
    label text NOT NULL
);
CREATE TABLE public.sqltree_test_counts (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    node_id integer NOT NULL,
    class_id integer NOT NULL,
    n bigint NOT NULL
);
CREATE TABLE public.sqltree_test_detours (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    detour_id integer NOT NULL,
    column_name text NOT NULL,
    was_missing boolean NOT NULL,
    n bigint NOT NULL
);
CREATE TABLE public.sqltree_test_group_counts (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    group_id integer NOT NULL,
    node_id integer NOT NULL,
    class_id integer NOT NULL,
    n bigint NOT NULL
);
CREATE TABLE public.sqltree_test_groups (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    group_id integer NOT NULL,
    column_name text NOT NULL,
    label text NOT NULL
);
CREATE TABLE public.sqltree_test_lists (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    n bigint NOT NULL,
    is_lowest boolean NOT NULL
);
CREATE TABLE public.sqltree_test_overlaps (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    rows_trained_on bigint NOT NULL
);
CREATE VIEW public.sqltree_test_results AS
 SELECT a.model,
    a.version,
    COALESCE((a.version = c.current_version), false) AS is_current,
    a.test_id,
    a.tested_at,
    a.source_table,
    a.source_filter,
    a.n,
    a.rows_skipped,
    a.accuracy,
    a.auc,
    a.predicted_rate,
    a.actual_rate,
    a.rejected_fraction
   FROM (public.sqltree_tests a
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)))
  WHERE (NOT (EXISTS ( SELECT 1
           FROM public.sqltree_test_errors b
          WHERE (((b.model)::text = (a.model)::text) AND (b.version = a.version) AND (b.test_id = a.test_id)))));
COMMENT ON COLUMN public.sqltree_test_results.model IS 'The name of the model';
COMMENT ON COLUMN public.sqltree_test_results.version IS 'Counts from 1 for each name';
COMMENT ON COLUMN public.sqltree_test_results.is_current IS 'Whether the bare name means this version';
COMMENT ON COLUMN public.sqltree_test_results.test_id IS 'Counts from 1 for each version';
COMMENT ON COLUMN public.sqltree_test_results.tested_at IS 'When it was tested, in UTC';
COMMENT ON COLUMN public.sqltree_test_results.source_table IS 'The table that the rows came from';
COMMENT ON COLUMN public.sqltree_test_results.source_filter IS 'The SQL condition that chose them';
COMMENT ON COLUMN public.sqltree_test_results.n IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN public.sqltree_test_results.rows_skipped IS 'Rows with a missing target';
COMMENT ON COLUMN public.sqltree_test_results.accuracy IS 'The share of test rows that were predicted rightly';
COMMENT ON COLUMN public.sqltree_test_results.auc IS 'The area under the ROC curve';
COMMENT ON COLUMN public.sqltree_test_results.predicted_rate IS 'The mean probability over the test rows';
COMMENT ON COLUMN public.sqltree_test_results.actual_rate IS 'The rate among the test rows';
COMMENT ON COLUMN public.sqltree_test_results.rejected_fraction IS 'The share of leaves whose rate differs from training';
CREATE TABLE public.sqltree_test_sums (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    test_id integer NOT NULL,
    group_id integer NOT NULL,
    node_id integer NOT NULL,
    class_id integer NOT NULL,
    weight double precision NOT NULL,
    squares double precision NOT NULL,
    mean double precision NOT NULL,
    spread double precision NOT NULL,
    error double precision NOT NULL
);
CREATE TABLE public.sqltree_trees (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    group_label text NOT NULL
);
CREATE TABLE public.sqltree_value_counts (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    column_id integer NOT NULL,
    value_id integer NOT NULL,
    value text,
    n bigint NOT NULL
);
CREATE TABLE public.student (
    id integer,
    major text,
    exam integer,
    quiz integer,
    passed integer
);
CREATE TABLE public.term (
    id integer,
    term integer
);
CREATE VIEW public.three_live AS
 SELECT sqltree_scores_c55ae430.sqltree_0 AS id,
    sqltree_scores_c55ae430.sqltree_1 AS node_id,
        CASE sqltree_scores_c55ae430.sqltree_1
            WHEN 3 THEN 'middle'::text
            WHEN 4 THEN 'low'::text
            WHEN 6 THEN 'middle'::text
            WHEN 7 THEN 'high'::text
            ELSE NULL::text
        END AS prediction,
        CASE sqltree_scores_c55ae430.sqltree_1
            WHEN 3 THEN '0.8571428571428571'::double precision
            WHEN 4 THEN '0.8125'::double precision
            WHEN 6 THEN '0.6296296296296297'::double precision
            WHEN 7 THEN '0.9259259259259259'::double precision
            ELSE NULL::double precision
        END AS probability,
    'three'::text AS model,
    1 AS version,
    sqltree_scores_c55ae430.sqltree_2 AS defaulted
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 3
                        ELSE 4
                    END
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ANY (ARRAY['art'::text, 'math'::text])) THEN 6
                    ELSE 7
                END AS sqltree_1,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['law'::text, 'art'::text, 'math'::text, ''::text])) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 0
                        ELSE 0
                    END
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'math'::text, 'law'::text, ''::text])) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ANY (ARRAY['art'::text, 'math'::text])) THEN 0
                    ELSE 0
                END AS sqltree_2
           FROM public.freshman) sqltree_scores_c55ae430;
CREATE TABLE public.three_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.three_scores IS 'sqltree_scores_ab49fe7e';
COMMENT ON COLUMN public.three_scores.scored_at IS 'sqltree_scores_ab49fe7e';
CREATE VIEW public.weighted_live AS
 SELECT sqltree_scores_bc157f9a.sqltree_0 AS id,
    sqltree_scores_bc157f9a.sqltree_1 AS node_id,
        CASE sqltree_scores_bc157f9a.sqltree_1
            WHEN 3 THEN '1'::text
            WHEN 4 THEN '0'::text
            WHEN 6 THEN '1'::text
            WHEN 7 THEN '1'::text
            ELSE NULL::text
        END AS prediction,
        CASE sqltree_scores_bc157f9a.sqltree_1
            WHEN 3 THEN '0.8767123287671234'::double precision
            WHEN 4 THEN '0.032467532467532464'::double precision
            WHEN 6 THEN '0.640625'::double precision
            WHEN 7 THEN '1'::double precision
            ELSE NULL::double precision
        END AS probability,
    'weighted'::text AS model,
    1 AS version,
    sqltree_scores_bc157f9a.sqltree_2 AS defaulted
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 3
                        ELSE 4
                    END
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'art'::text) THEN 6
                    ELSE 7
                END AS sqltree_1,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['law'::text, 'art'::text, 'math'::text, ''::text])) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 0
                        ELSE 0
                    END
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'law'::text, 'math'::text, ''::text])) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'art'::text) THEN 0
                    ELSE 0
                END AS sqltree_2
           FROM public.freshman) sqltree_scores_bc157f9a;
CREATE VIEW public.weighted_numbers_live AS
 SELECT sqltree_scores_bfe9b035.sqltree_0 AS id,
    sqltree_scores_bfe9b035.sqltree_1 AS node_id,
        CASE sqltree_scores_bfe9b035.sqltree_1
            WHEN 3 THEN '2.1709589041095954'::double precision
            WHEN 4 THEN '1.316493506493499'::double precision
            WHEN 6 THEN '2.333412698412693'::double precision
            WHEN 7 THEN '3.0624999999999774'::double precision
            ELSE NULL::double precision
        END AS prediction,
    'weighted_numbers'::text AS model,
    1 AS version,
    sqltree_scores_bfe9b035.sqltree_2 AS defaulted
   FROM ( SELECT freshman.id AS sqltree_0,
                CASE
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 3
                        ELSE 4
                    END
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ANY (ARRAY['art'::text, 'math'::text])) THEN 6
                    ELSE 7
                END AS sqltree_1,
                CASE
                    WHEN (freshman.exam IS NULL) THEN 1
                    WHEN (freshman.exam <= 61) THEN
                    CASE
                        WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['law'::text, 'art'::text, 'math'::text, ''::text])) THEN 1
                        WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = 'law'::text) THEN 0
                        ELSE 0
                    END
                    WHEN ((lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ''::text) OR (freshman.major IS NULL)) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) <> ALL (ARRAY['art'::text, 'math'::text, 'law'::text, ''::text])) THEN 1
                    WHEN (lower(TRIM(BOTH FROM (freshman.major COLLATE "C"))) = ANY (ARRAY['art'::text, 'math'::text])) THEN 0
                    ELSE 0
                END AS sqltree_2
           FROM public.freshman) sqltree_scores_bfe9b035;
CREATE TABLE public.weighted_numbers_scores (
    id integer NOT NULL,
    node_id integer,
    prediction double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.weighted_numbers_scores IS 'sqltree_scores_8d23276f';
COMMENT ON COLUMN public.weighted_numbers_scores.scored_at IS 'sqltree_scores_8d23276f';
CREATE TABLE public.weighted_scores (
    id integer NOT NULL,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer,
    defaulted integer,
    scored_at timestamp without time zone
);
COMMENT ON TABLE public.weighted_scores IS 'sqltree_scores_f00ffdb4';
COMMENT ON COLUMN public.weighted_scores.scored_at IS 'sqltree_scores_f00ffdb4';
INSERT INTO public.card_scores VALUES
	(1, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(2, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(3, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(4, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(5, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(6, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(7, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(8, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(9, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(10, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(11, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(12, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(13, 3, '1', 0.576455241053, 'card', 1, 0, 0, '2027-01-04 18:28:06'),
	(14, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(15, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(16, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(17, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(18, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(19, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(20, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(21, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(22, 5, '1', 0.985378082331, 'card', 1, 0, 11, '2027-01-04 18:28:06'),
	(23, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(24, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(25, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(26, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(27, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(28, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(29, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(30, 5, '1', 0.985378082331, 'card', 1, 0, 11, '2027-01-04 18:28:06'),
	(31, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(32, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(33, 3, '1', 0.576455241053, 'card', 1, 0, 0, '2027-01-04 18:28:06'),
	(34, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(35, 5, '1', 0.985378082331, 'card', 1, 0, 11, '2027-01-04 18:28:06'),
	(36, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(37, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(38, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(39, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(40, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(41, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(42, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(43, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(44, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(45, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(46, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(47, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(48, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(49, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(50, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(51, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(52, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(53, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(54, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(55, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(56, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(57, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(58, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(59, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(60, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(61, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(62, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(63, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(64, 5, '1', 0.985378082331, 'card', 1, 0, 11, '2027-01-04 18:28:06'),
	(65, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(66, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(67, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(68, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(69, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(70, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(71, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(72, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(73, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(74, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(75, 5, '1', 0.985378082331, 'card', 1, 0, 11, '2027-01-04 18:28:06'),
	(76, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(77, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(78, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(79, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(80, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(81, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(82, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(83, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(84, 2, '0', 0.072647749994, 'card', 1, 0, -10, '2027-01-04 18:28:06'),
	(85, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(86, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(87, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(88, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(89, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(90, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(91, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(92, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(93, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(94, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(95, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(96, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(97, 4, '1', 0.919977987324, 'card', 1, 0, 9, '2027-01-04 18:28:06'),
	(98, 5, '1', 0.985378082331, 'card', 1, 0, 20, '2027-01-04 18:28:06'),
	(99, 3, '1', 0.576455241053, 'card', 1, 0, 1, '2027-01-04 18:28:06'),
	(100, 5, '1', 0.985378082331, 'card', 1, 0, 11, '2027-01-04 18:28:06');
INSERT INTO public.classes_scores VALUES
	(1, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(2, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(3, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(4, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(5, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(6, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(7, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(8, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(9, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(10, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(11, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(12, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(13, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(14, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(15, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(16, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(17, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(18, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(19, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(20, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(21, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(22, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(23, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(24, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(25, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(26, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(27, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(28, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(29, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(30, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(31, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(32, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(33, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(34, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(35, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(36, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(37, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(38, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(39, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(40, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(41, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(42, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(43, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(44, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(45, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(46, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(47, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(48, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(49, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(50, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(51, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(52, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(53, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(54, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(55, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(56, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(57, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(58, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(59, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(60, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(61, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(62, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(63, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(64, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(65, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(66, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(67, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(68, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(69, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(70, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(71, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(72, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(73, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(74, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(75, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(76, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(77, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(78, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(79, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(80, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(81, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(82, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(83, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(84, 4, '0', 0.03125, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(85, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(86, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(87, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(88, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(89, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(90, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(91, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(92, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(93, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(94, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(95, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(96, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(97, 6, '1', 0.7142857142857143, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(98, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(99, 3, '1', 0.7857142857142857, 'classes', 1, 0, '2027-01-04 18:28:03'),
	(100, 7, '1', 1, 'classes', 1, 0, '2027-01-04 18:28:03');
INSERT INTO public.cohort VALUES
	(11, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(9, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(15, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(19, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(21, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(3, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(17, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(5, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(13, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(7, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(1, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(23, 1995, 'law', 0, 8, 'graduated', 1, 1),
	(20, 1995, 'art', 0, 1, 'left', 1, 0),
	(12, 1995, 'art', 0, 1, 'left', 1, 0),
	(10, 1995, 'art', 0, 1, 'left', 1, 0),
	(18, 1995, 'art', 0, 1, 'left', 1, 0),
	(2, 1995, 'art', 0, 1, 'left', 1, 0),
	(24, 1995, 'art', 0, 1, 'left', 1, 0),
	(8, 1995, 'art', 0, 1, 'left', 1, 0),
	(6, 1995, 'art', 0, 1, 'left', 1, 0),
	(16, 1995, 'art', 0, 1, 'left', 1, 0),
	(4, 1995, 'art', 0, 1, 'left', 1, 0),
	(22, 1995, 'art', 0, 1, 'left', 1, 0),
	(14, 1995, 'art', 0, 1, 'left', 1, 0);
INSERT INTO public.counted_scores VALUES
	(1, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(2, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(3, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(4, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(5, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(6, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(7, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(8, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(9, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(10, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(11, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(12, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(13, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(14, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(15, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(16, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(17, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(18, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(19, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(20, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(21, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(22, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(23, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(24, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(25, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(26, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(27, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(28, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(29, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(30, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(31, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(32, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(33, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(34, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(35, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(36, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(37, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(38, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(39, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(40, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(41, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(42, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(43, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(44, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(45, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(46, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(47, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(48, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(49, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(50, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(51, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(52, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(53, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(54, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(55, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(56, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(57, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(58, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(59, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(60, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(61, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(62, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(63, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(64, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(65, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(66, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(67, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(68, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(69, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(70, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(71, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(72, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(73, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(74, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(75, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(76, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(77, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(78, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(79, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(80, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(81, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(82, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(83, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(84, 4, '0', 0.04, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(85, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(86, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(87, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(88, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(89, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(90, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(91, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(92, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(93, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(94, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(95, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(96, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(97, 6, '1', 0.7096774193548387, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(98, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(99, 3, '1', 0.7857142857142857, 'counted', 1, 0, '2027-01-04 18:28:05'),
	(100, 7, '1', 1, 'counted', 1, 0, '2027-01-04 18:28:05');
INSERT INTO public.degree VALUES
	(1, 19983),
	(3, 19983),
	(5, 19983),
	(7, 19983),
	(9, 19983),
	(11, 19983),
	(13, 19983),
	(15, 19983),
	(17, 19983),
	(19, 19983),
	(21, 19983),
	(23, 19983);
INSERT INTO public.estimates_scores VALUES
	(1, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(2, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(3, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(4, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(5, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(6, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(7, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(8, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(9, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(10, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(11, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(12, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(13, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(14, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(15, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(16, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(17, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(18, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(19, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(20, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(21, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(22, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(23, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(24, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(25, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(26, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(27, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(28, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(29, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(30, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(31, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(32, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(33, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(34, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(35, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(36, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(37, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(38, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(39, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(40, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(41, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(42, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(43, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(44, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(45, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(46, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(47, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(48, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(49, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(50, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(51, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(52, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(53, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(54, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(55, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(56, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(57, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(58, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(59, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(60, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(61, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(62, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(63, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(64, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(65, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(66, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(67, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(68, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(69, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(70, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(71, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(72, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(73, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(74, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(75, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(76, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(77, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(78, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(79, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(80, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(81, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(82, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(83, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(84, 4, '0', 0.370585836114201, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(85, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(86, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(87, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(88, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(89, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(90, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(91, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(92, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(93, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(94, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(95, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(96, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(97, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(98, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(99, 3, '1', 0.6044170771756978, 'estimates', 1, 0, '2027-01-04 18:28:05'),
	(100, 5, '1', 0.7645454545454545, 'estimates', 1, 0, '2027-01-04 18:28:05');
INSERT INTO public.forecasts VALUES
	('College C', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College G', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College A', '1', 0.5, 'all rows', 1, 1, 'popularity', 1),
	('College F', '1', 0.5, 'all rows', 1, 1, 'popularity', 1),
	('College H', '1', 0.5, 'all rows', 1, 1, 'popularity', 1),
	('College E', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College B', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College D', '1', 0.5, 'all rows', 1, 1, 'popularity', 1);
INSERT INTO public.freshman VALUES
	(1, 'art', 41, 26, 0.5, 3, 1.06, 'low', 0),
	(2, 'math', 69, 65, 2, 1, 2.06, 'middle', 1),
	(3, 'math', 50, 57, 2, 3, 1.54, 'low', 0),
	(4, 'law', 99, 100, 0.5, 1, 3.63, 'high', 1),
	(5, 'law', 89, 89, 1.25, 3, 3.67, 'high', 1),
	(6, 'art', 52, 47, 0.5, 2, 1.27, 'low', 0),
	(7, 'art', 47, 59, 2, 3, 1.35, 'low', 0),
	(8, 'math', 53, 61, 2, 3, 1.75, 'middle', 0),
	(9, 'law', 75, 78, 1.25, 1, 3.33, 'high', 1),
	(10, 'law', 89, 100, 1.25, 2, 3.14, 'high', 1),
	(11, 'math', 95, 97, 1.25, 2, 2.84, 'high', 1),
	(12, 'law', 88, 99, 1.25, 3, 3.44, 'high', 1),
	(13, 'art', 64, 74, 2, 3, 1.68, 'low', 0),
	(14, 'math', 96, 100, 2, 2, 2.86, 'high', 1),
	(15, 'law', 56, 67, 2, 3, 2.41, 'middle', 1),
	(16, 'art', 73, 53, 0.5, 3, 2.41, 'middle', 1),
	(17, 'art', 37, 53, 1.25, 3, 1.18, 'low', 0),
	(18, 'art', 43, 56, 1.25, 1, 0.94, 'low', 0),
	(19, 'art', 37, 44, 0.5, 1, 1.38, 'low', 0),
	(20, 'law', 76, NULL, 2, 1, 2.71, 'high', 1),
	(21, 'art', 44, 28, 2, 1, 0.88, 'low', 0),
	(22, 'law', 62, 50, 0.5, 3, 2.82, 'high', 1),
	(23, 'art', 96, 76, 0.5, 1, 2.65, 'high', 1),
	(24, 'art', 34, 14, 2, 3, 0.85, 'low', 0),
	(25, 'math', 44, 42, 0.5, 2, 1.13, 'low', 0),
	(26, 'law', 35, 31, 2, 3, 2, 'middle', 1),
	(27, 'art', 90, 84, 2, 2, 2.25, 'middle', 1),
	(28, 'art', 33, 41, 0.5, 3, 1.17, 'low', 0),
	(29, 'math', 80, 91, 0.5, 2, 2.3, 'middle', 1),
	(30, 'law', 63, 81, 2, 1, 2.98, 'high', 1),
	(31, 'math', 47, 30, 0.5, 1, 1.15, 'low', 0),
	(32, 'art', 42, 51, 2, 3, 1.31, 'low', 0),
	(33, 'art', 61, 55, 0.5, 2, 1.91, 'middle', 0),
	(34, 'art', 59, 78, 2, 3, 1.92, 'middle', 0),
	(35, 'law', 62, 69, 0.5, 1, 2.39, 'middle', 1),
	(36, 'art', 79, 85, 2, 3, 1.99, 'middle', 0),
	(37, 'art', 60, 46, 0.5, 1, 1.39, 'low', 0),
	(38, 'art', 57, 38, 1.25, 2, 1.65, 'low', 0),
	(39, 'law', 98, 100, 0.5, 3, 3.37, 'high', 1),
	(40, 'law', 84, NULL, 2, 3, 3.21, 'high', 1),
	(41, 'art', 83, 96, 0.5, 3, 2.44, 'middle', 1),
	(42, 'law', 76, 57, 0.5, 3, 2.99, 'high', 1),
	(43, 'law', 67, 70, 2, 2, 2.56, 'high', 1),
	(44, 'art', 43, 42, 2, 1, 0.99, 'low', 0),
	(45, 'law', 37, 43, 1.25, 1, 1.97, 'middle', 0),
	(46, 'math', 39, 19, 1.25, 2, 0.94, 'low', 0),
	(47, 'math', 39, 33, 0.5, 1, 1.32, 'low', 0),
	(48, 'math', 77, 82, 0.5, 2, 2.37, 'middle', 1),
	(49, 'law', 45, 41, 0.5, 3, 1.78, 'middle', 0),
	(50, 'law', 80, 73, 0.5, 3, 3.24, 'high', 1),
	(51, 'math', 90, 72, 1.25, 2, 2.75, 'high', 1),
	(52, 'law', 88, 77, 1.25, 2, 3.55, 'high', 1),
	(53, 'math', 91, 97, 2, 2, 2.95, 'high', 1),
	(54, 'law', 59, 49, 1.25, 3, 2.48, 'middle', 1),
	(55, 'law', 40, 57, 2, 1, 2.13, 'middle', 1),
	(56, 'art', 75, 66, 0.5, 2, 2.54, 'high', 1),
	(57, 'art', 41, 23, 1.25, 2, 0.87, 'low', 0),
	(58, 'art', 72, 80, 1.25, 1, 1.8, 'middle', 0),
	(59, 'art', 99, 100, 2, 1, 2.51, 'high', 1),
	(60, 'math', 95, NULL, 0.5, 2, 2.52, 'high', 1),
	(61, 'math', 60, 65, 1.25, 3, 2.01, 'middle', 1),
	(62, 'math', 48, 57, 0.5, 3, 1.32, 'low', 0),
	(63, 'law', 53, 58, 1.25, 2, 2.32, 'middle', 1),
	(64, 'law', 62, 68, 1.25, 2, 2.74, 'high', 1),
	(65, 'math', 72, 57, 2, 1, 2.27, 'middle', 1),
	(66, 'math', 54, 59, 1.25, 3, 1.8, 'middle', 0),
	(67, 'art', 70, 79, 1.25, 3, 2.02, 'middle', 1),
	(68, 'art', 42, 23, 0.5, 3, 1.12, 'low', 0),
	(69, 'math', 79, 72, 0.5, 2, 2.56, 'high', 1),
	(70, 'math', 55, 52, 2, 3, 1.77, 'middle', 0),
	(71, 'art', 92, 100, 2, 3, 2.34, 'middle', 1),
	(72, 'law', 91, 87, 0.5, 2, 3.41, 'high', 1),
	(73, 'math', 56, 40, 1.25, 3, 1.48, 'low', 0),
	(74, 'math', 38, 55, 2, 2, 1.07, 'low', 0),
	(75, 'law', 64, 76, 0.5, 3, 2.6, 'high', 1),
	(76, 'law', 52, 57, 2, 3, 2.09, 'middle', 1),
	(77, 'art', 36, 26, 1.25, 3, 1.03, 'low', 0),
	(78, 'law', 49, 29, 1.25, 1, 2.03, 'middle', 1),
	(79, 'law', 34, 48, 2, 2, 2.05, 'middle', 1),
	(80, 'art', 69, NULL, 0.5, 2, 1.97, 'middle', 0),
	(81, 'math', 98, 97, 1.25, 2, 2.46, 'middle', 1),
	(82, 'law', 69, 74, 0.5, 3, 2.79, 'high', 1),
	(83, 'math', 56, 61, 0.5, 3, 1.68, 'low', 0),
	(84, 'math', 41, 40, 1.25, 3, 0.8, 'low', 0),
	(85, 'art', 96, 93, 0.5, 1, 2.39, 'middle', 1),
	(86, 'math', 78, 81, 1.25, 1, 2, 'middle', 1),
	(87, 'law', 88, 91, 1.25, 2, 3.05, 'high', 1),
	(88, 'law', 47, 55, 0.5, 2, 2.54, 'high', 1),
	(89, 'law', 50, 36, 1.25, 1, 2.54, 'high', 1),
	(90, 'math', 77, 68, 0.5, 1, 2.08, 'middle', 1),
	(91, 'law', 78, 83, 2, 2, 3.28, 'high', 1),
	(92, 'law', 94, 100, 1.25, 3, 3.64, 'high', 1),
	(93, 'law', 67, 81, 2, 1, 2.81, 'high', 1),
	(94, 'law', 69, 74, 1.25, 2, 2.76, 'high', 1),
	(95, 'law', 91, 76, 0.5, 2, 3.71, 'high', 1),
	(96, 'law', 46, 27, 0.5, 2, 1.8, 'middle', 0),
	(97, 'art', 85, 65, 0.5, 3, 2.46, 'middle', 1),
	(98, 'law', 99, 97, 0.5, 2, 3.6, 'high', 1),
	(99, 'law', 55, 66, 0.5, 1, 2.05, 'middle', 1),
	(100, 'law', 62, NULL, 1.25, 2, 2.28, 'middle', 1);
INSERT INTO public.job_scores VALUES
	(1, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(2, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(3, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(4, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(5, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(6, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(7, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(8, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(9, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(10, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(11, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(12, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(13, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(14, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(15, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(16, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(17, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(18, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(19, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(20, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(21, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(22, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(23, 3, '1', 1, 'grad', 1, 0, '2027-01-04 18:28:02'),
	(24, 2, '0', 0, 'grad', 1, 0, '2027-01-04 18:28:02');
INSERT INTO public.marks_scores VALUES
	(1, 0, '0', 0.23076923076923078, 'marks', 1, -0.19011700743126694, '2027-01-04 18:28:06'),
	(2, 1, '1', 0.8688524590163934, 'marks', 1, 0.14946111909442145, '2027-01-04 18:28:06'),
	(3, 0, '0', 0.23076923076923078, 'marks', 1, -0.051002839606070785, '2027-01-04 18:28:06'),
	(4, 1, '1', 0.8688524590163934, 'marks', 1, 0.5022828907124313, '2027-01-04 18:28:06'),
	(5, 1, '1', 0.8688524590163934, 'marks', 1, 0.38575750785894164, '2027-01-04 18:28:06'),
	(6, 0, '0', 0.23076923076923078, 'marks', 1, -0.047496063686371735, '2027-01-04 18:28:06'),
	(7, 0, '0', 0.23076923076923078, 'marks', 1, -0.07735955335963457, '2027-01-04 18:28:06'),
	(8, 0, '0', 0.23076923076923078, 'marks', 1, -0.0149092566798846, '2027-01-04 18:28:06'),
	(9, 1, '1', 0.8688524590163934, 'marks', 1, 0.22976234259064582, '2027-01-04 18:28:06'),
	(10, 1, '1', 0.8688524590163934, 'marks', 1, 0.403608434675416, '2027-01-04 18:28:06'),
	(11, 1, '1', 0.8688524590163934, 'marks', 1, 0.457944673711314, '2027-01-04 18:28:06'),
	(12, 1, '1', 0.8688524590163934, 'marks', 1, 0.3921181775429441, '2027-01-04 18:28:06'),
	(13, 1, '1', 0.8688524590163934, 'marks', 1, 0.11472919483484742, '2027-01-04 18:28:06'),
	(14, 1, '1', 0.8688524590163934, 'marks', 1, 0.47268055390132674, '2027-01-04 18:28:06'),
	(15, 1, '1', 0.8688524590163934, 'marks', 1, 0.024429949303842388, '2027-01-04 18:28:06'),
	(16, 1, '1', 0.8688524590163934, 'marks', 1, 0.16945716316398277, '2027-01-04 18:28:06'),
	(17, 0, '0', 0.23076923076923078, 'marks', 1, -0.18577087856927224, '2027-01-04 18:28:06'),
	(18, 0, '0', 0.23076923076923078, 'marks', 1, -0.12169777036075188, '2027-01-04 18:28:06'),
	(19, 0, '0', 0.23076923076923078, 'marks', 1, -0.20037618232820587, '2027-01-04 18:28:06'),
	(20, 1, '1', 0.8688524590163934, 'marks', 1, 0.1130504889502561, '2027-01-04 18:28:06'),
	(21, 0, '0', 0.23076923076923078, 'marks', 1, -0.15726904756262158, '2027-01-04 18:28:06'),
	(22, 1, '1', 0.8688524590163934, 'marks', 1, 0.056046826936954744, '2027-01-04 18:28:06'),
	(23, 1, '1', 0.8688524590163934, 'marks', 1, 0.4337330772108371, '2027-01-04 18:28:06'),
	(24, 0, '0', 0.23076923076923078, 'marks', 1, -0.27866286500242243, '2027-01-04 18:28:06'),
	(25, 0, '0', 0.23076923076923078, 'marks', 1, -0.13454968615983595, '2027-01-04 18:28:06'),
	(26, 0, '0', 0.23076923076923078, 'marks', 1, -0.24120762340962412, '2027-01-04 18:28:06'),
	(27, 1, '1', 0.8688524590163934, 'marks', 1, 0.38751089581879117, '2027-01-04 18:28:06'),
	(28, 0, '0', 0.23076923076923078, 'marks', 1, -0.24471439932932318, '2027-01-04 18:28:06'),
	(29, 1, '1', 0.8688524590163934, 'marks', 1, 0.3001961204831687, '2027-01-04 18:28:06'),
	(30, 1, '1', 0.8688524590163934, 'marks', 1, 0.11622142993253869, '2027-01-04 18:28:06'),
	(31, 0, '0', 0.23076923076923078, 'marks', 1, -0.12442108769397618, '2027-01-04 18:28:06'),
	(32, 0, '0', 0.23076923076923078, 'marks', 1, -0.1396792736083054, '2027-01-04 18:28:06'),
	(33, 1, '1', 0.8688524590163934, 'marks', 1, 0.05429343897710522, '2027-01-04 18:28:06'),
	(34, 1, '1', 0.8688524590163934, 'marks', 1, 0.07188321293142139, '2027-01-04 18:28:06'),
	(35, 1, '1', 0.8688524590163934, 'marks', 1, 0.08688024598359236, '2027-01-04 18:28:06'),
	(36, 1, '1', 0.8688524590163934, 'marks', 1, 0.2805918057068447, '2027-01-04 18:28:06'),
	(37, 1, '1', 0.8688524590163934, 'marks', 1, 0.029820689614470087, '2027-01-04 18:28:06'),
	(38, 0, '0', 0.23076923076923078, 'marks', 1, -0.0127641394267977, '2027-01-04 18:28:06'),
	(39, 1, '1', 0.8688524590163934, 'marks', 1, 0.4924154451087298, '2027-01-04 18:28:06'),
	(40, 1, '1', 0.8688524590163934, 'marks', 1, 0.19199005377986833, '2027-01-04 18:28:06'),
	(41, 1, '1', 0.8688524590163934, 'marks', 1, 0.33791251493812524, '2027-01-04 18:28:06'),
	(42, 1, '1', 0.8688524590163934, 'marks', 1, 0.20555074609016893, '2027-01-04 18:28:06'),
	(43, 1, '1', 0.8688524590163934, 'marks', 1, 0.1378402855308704, '2027-01-04 18:28:06'),
	(44, 0, '0', 0.23076923076923078, 'marks', 1, -0.1444171317635375, '2027-01-04 18:28:06'),
	(45, 0, '0', 0.23076923076923078, 'marks', 1, -0.20199899385697626, '2027-01-04 18:28:06'),
	(46, 0, '0', 0.23076923076923078, 'marks', 1, -0.2212115793400628, '2027-01-04 18:28:06'),
	(47, 0, '0', 0.23076923076923078, 'marks', 1, -0.1984922179372772, '2027-01-04 18:28:06'),
	(48, 1, '1', 0.8688524590163934, 'marks', 1, 0.2559884799131305, '2027-01-04 18:28:06'),
	(49, 0, '0', 0.23076923076923078, 'marks', 1, -0.12630505208490483, '2027-01-04 18:28:06'),
	(50, 1, '1', 0.8688524590163934, 'marks', 1, 0.2709855129653015, '2027-01-04 18:28:06'),
	(51, 1, '1', 0.8688524590163934, 'marks', 1, 0.3680371574735463, '2027-01-04 18:28:06'),
	(52, 1, '1', 0.8688524590163934, 'marks', 1, 0.3564163239099953, '2027-01-04 18:28:06'),
	(53, 1, '1', 0.8688524590163934, 'marks', 1, 0.4184748912965079, '2027-01-04 18:28:06'),
	(54, 1, '1', 0.8688524590163934, 'marks', 1, 0.02482167859707976, '2027-01-04 18:28:06'),
	(55, 0, '0', 0.23076923076923078, 'marks', 1, -0.14967729564308607, '2027-01-04 18:28:06'),
	(56, 1, '1', 0.8688524590163934, 'marks', 1, 0.21028860424540102, '2027-01-04 18:28:06'),
	(57, 0, '0', 0.23076923076923078, 'marks', 1, -0.19498544201757817, '2027-01-04 18:28:06'),
	(58, 1, '1', 0.8688524590163934, 'marks', 1, 0.20340562883708205, '2027-01-04 18:28:06'),
	(59, 1, '1', 0.8688524590163934, 'marks', 1, 0.5022828907124313, '2027-01-04 18:28:06'),
	(60, 1, '1', 0.8688524590163934, 'marks', 1, 0.30053195542058514, '2027-01-04 18:28:06'),
	(61, 1, '1', 0.8688524590163934, 'marks', 1, 0.0606541086611077, '2027-01-04 18:28:06'),
	(62, 0, '0', 0.23076923076923078, 'marks', 1, -0.07073773081347384, '2027-01-04 18:28:06'),
	(63, 0, '0', 0.23076923076923078, 'marks', 1, -0.0197776912661958, '2027-01-04 18:28:06'),
	(64, 1, '1', 0.8688524590163934, 'marks', 1, 0.08525743445482195, '2027-01-04 18:28:06'),
	(65, 1, '1', 0.8688524590163934, 'marks', 1, 0.16608096367536282, '2027-01-04 18:28:06'),
	(66, 0, '0', 0.23076923076923078, 'marks', 1, -0.008287434133723872, '2027-01-04 18:28:06'),
	(67, 1, '1', 0.8688524590163934, 'marks', 1, 0.18204792610090859, '2027-01-04 18:28:06'),
	(68, 0, '0', 0.23076923076923078, 'marks', 1, -0.18511799641387663, '2027-01-04 18:28:06'),
	(69, 1, '1', 0.8688524590163934, 'marks', 1, 0.2594952558328295, '2027-01-04 18:28:06'),
	(70, 0, '0', 0.23076923076923078, 'marks', 1, -0.009779669231415149, '2027-01-04 18:28:06'),
	(71, 1, '1', 0.8688524590163934, 'marks', 1, 0.4332107714865206, '2027-01-04 18:28:06'),
	(72, 1, '1', 0.8688524590163934, 'marks', 1, 0.4022467760088039, '2027-01-04 18:28:06'),
	(73, 0, '0', 0.23076923076923078, 'marks', 1, -0.01938596197295843, '2027-01-04 18:28:06'),
	(74, 0, '0', 0.23076923076923078, 'marks', 1, -0.17265780990802992, '2027-01-04 18:28:06'),
	(75, 1, '1', 0.8688524590163934, 'marks', 1, 0.11797481789238821, '2027-01-04 18:28:06'),
	(76, 0, '0', 0.23076923076923078, 'marks', 1, -0.03126794839866773, '2027-01-04 18:28:06'),
	(77, 0, '0', 0.23076923076923078, 'marks', 1, -0.2394542354497746, '2027-01-04 18:28:06'),
	(78, 0, '0', 0.23076923076923078, 'marks', 1, -0.10630900801534353, '2027-01-04 18:28:06'),
	(79, 0, '0', 0.23076923076923078, 'marks', 1, -0.22348727302422883, '2027-01-04 18:28:06'),
	(80, 1, '1', 0.8688524590163934, 'marks', 1, 0.04397836972434541, '2027-01-04 18:28:06'),
	(81, 1, '1', 0.8688524590163934, 'marks', 1, 0.48754701052241856, '2027-01-04 18:28:06'),
	(82, 1, '1', 0.8688524590163934, 'marks', 1, 0.16406642285335504, '2027-01-04 18:28:06'),
	(83, 1, '1', 0.8688524590163934, 'marks', 1, 0.014693080131219985, '2027-01-04 18:28:06'),
	(84, 0, '0', 0.23076923076923078, 'marks', 1, -0.16739764602848134, '2027-01-04 18:28:06'),
	(85, 1, '1', 0.8688524590163934, 'marks', 1, 0.4613208731999339, '2027-01-04 18:28:06'),
	(86, 1, '1', 0.8688524590163934, 'marks', 1, 0.2642331139880616, '2027-01-04 18:28:06'),
	(87, 1, '1', 0.8688524590163934, 'marks', 1, 0.3791356853127809, '2027-01-04 18:28:06'),
	(88, 0, '0', 0.23076923076923078, 'marks', 1, -0.08385079947471617, '2027-01-04 18:28:06'),
	(89, 0, '0', 0.23076923076923078, 'marks', 1, -0.0850818817102492, '2027-01-04 18:28:06'),
	(90, 1, '1', 0.8688524590163934, 'marks', 1, 0.23326911851034487, '2027-01-04 18:28:06'),
	(91, 1, '1', 0.8688524590163934, 'marks', 1, 0.26747873704560243, '2027-01-04 18:28:06'),
	(92, 1, '1', 0.8688524590163934, 'marks', 1, 0.45294566269392367, '2027-01-04 18:28:06'),
	(93, 1, '1', 0.8688524590163934, 'marks', 1, 0.15569121234734482, '2027-01-04 18:28:06'),
	(94, 1, '1', 0.8688524590163934, 'marks', 1, 0.16406642285335504, '2027-01-04 18:28:06'),
	(95, 1, '1', 0.8688524590163934, 'marks', 1, 0.3843958491923295, '2027-01-04 18:28:06'),
	(96, 0, '0', 0.23076923076923078, 'marks', 1, -0.1391569678839889, '2027-01-04 18:28:06'),
	(97, 1, '1', 0.8688524590163934, 'marks', 1, 0.3073402487536459, '2027-01-04 18:28:06'),
	(98, 1, '1', 0.8688524590163934, 'marks', 1, 0.4974144561261201, '2027-01-04 18:28:06'),
	(99, 1, '1', 0.8688524590163934, 'marks', 1, 0.01293969217137046, '2027-01-04 18:28:06'),
	(100, 0, '0', 0.23076923076923078, 'marks', 1, -0.025093749501565284, '2027-01-04 18:28:06');
INSERT INTO public.net_scores VALUES
	(1, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(2, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(3, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(4, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(5, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(6, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(7, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(8, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(9, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(10, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(11, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(12, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(13, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(14, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(15, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(16, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(17, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(18, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(19, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(20, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(21, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(22, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(23, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(24, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(25, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(26, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(27, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(28, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(29, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(30, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(31, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(32, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(33, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(34, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(35, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(36, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(37, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(38, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(39, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(40, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(41, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(42, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(43, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(44, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(45, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(46, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(47, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(48, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(49, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(50, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(51, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(52, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(53, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(54, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(55, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(56, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(57, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(58, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(59, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(60, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(61, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(62, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(63, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(64, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(65, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(66, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(67, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(68, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(69, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(70, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(71, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(72, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(73, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(74, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(75, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(76, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(77, 2, '0', 0, 'net', 1, 0, '2027-01-04 18:28:06'),
	(78, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(79, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(80, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(81, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(82, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(83, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(84, 2, '0', 0, 'net', 1, 8, '2027-01-04 18:28:06'),
	(85, 5, '1', 0.75, 'net', 1, 2, '2027-01-04 18:28:06'),
	(86, 6, '1', 1, 'net', 1, 10, '2027-01-04 18:28:06'),
	(87, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(88, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(89, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(90, 3, '0', 0.444444444444, 'net', 1, 9, '2027-01-04 18:28:06'),
	(91, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(92, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(93, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(94, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(95, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(96, 4, '1', 0.7, 'net', 1, 4, '2027-01-04 18:28:06'),
	(97, 3, '0', 0.444444444444, 'net', 1, 1, '2027-01-04 18:28:06'),
	(98, 6, '1', 1, 'net', 1, 6, '2027-01-04 18:28:06'),
	(99, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06'),
	(100, 6, '1', 1, 'net', 1, 5, '2027-01-04 18:28:06');
INSERT INTO public.numbers_scores VALUES
	(1, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(2, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(3, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(4, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(5, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(6, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(7, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(8, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(9, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(10, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(11, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(12, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(13, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(14, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(15, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(16, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(17, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(18, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(19, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(20, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(21, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(22, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(23, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(24, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(25, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(26, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(27, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(28, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(29, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(30, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(31, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(32, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(33, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(34, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(35, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(36, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(37, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(38, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(39, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(40, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(41, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(42, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(43, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(44, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(45, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(46, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(47, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(48, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(49, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(50, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(51, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(52, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(53, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(54, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(55, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(56, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(57, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(58, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(59, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(60, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(61, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(62, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(63, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(64, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(65, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(66, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(67, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(68, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(69, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(70, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(71, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(72, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(73, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(74, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(75, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(76, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(77, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(78, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(79, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(80, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(81, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(82, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(83, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(84, 4, 1.313437499999992, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(85, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(86, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(87, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(88, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(89, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(90, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(91, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(92, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(93, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(94, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(95, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(96, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(97, 6, 2.3507407407407377, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(98, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(99, 3, 2.156428571428559, 'numbers', 1, 0, '2027-01-04 18:28:04'),
	(100, 7, 3.0999999999999974, 'numbers', 1, 0, '2027-01-04 18:28:04');
INSERT INTO public.passing VALUES
	('College A', 2002, 592),
	('College A', 2003, 503),
	('College A', 2004, 567),
	('College A', 2005, 528),
	('College A', 2006, 597),
	('College B', 2002, 556),
	('College B', 2003, 563),
	('College B', 2004, 570),
	('College B', 2005, 529),
	('College B', 2006, 544),
	('College C', 2002, 529),
	('College C', 2003, 586),
	('College C', 2004, 528),
	('College C', 2005, 597),
	('College C', 2006, 558),
	('College D', 2002, 537),
	('College D', 2003, 502),
	('College D', 2004, 553),
	('College D', 2005, 571),
	('College D', 2006, 582),
	('College E', 2002, 512),
	('College E', 2003, 523),
	('College E', 2004, 580),
	('College E', 2005, 592),
	('College E', 2006, 537),
	('College F', 2002, 515),
	('College F', 2003, 595),
	('College F', 2004, 542),
	('College F', 2005, 592),
	('College F', 2006, 591),
	('College G', 2002, 564),
	('College G', 2003, 554),
	('College G', 2004, 564),
	('College G', 2005, 585),
	('College G', 2006, 524),
	('College H', 2002, 538),
	('College H', 2003, 536),
	('College H', 2004, 575),
	('College H', 2005, 563),
	('College H', 2006, 564);
INSERT INTO public.sqltree_alembic_version VALUES
	('0009');
INSERT INTO public.sqltree_candidates VALUES
	('grad', 1, 1, 1, 1, 3, 'exam <= 67', 1, 1, 0.5, 24, 9.633570086430959e-07, true),
	('classes', 1, 1, 1, 1, 3, 'exam <= 61', 0.37142523227081625, 0.9953784388202257, 0.21973462157809986, 46.63298420587857, 8.560710756929086e-12, true),
	('classes', 1, 1, 1, 2, 4, 'quiz <= 61', 0.3225757223792513, 0.9953784388202257, 0.19393752012882448, 40.3303839668693, 2.1444779695694805e-10, true),
	('classes', 1, 1, 1, 3, 2, 'major is "law"', 0.2280876874434108, 0.9765004687578233, 0.13084448119057457, 27.768353393585446, 9.336383336386692e-07, true),
	('classes', 1, 1, 2, 1, 2, 'major is "law"', 0.4603546823438608, 0.8865408928220898, 0.24102923305428037, 28.75100665266106, 5.712131946384917e-07, true),
	('classes', 1, 1, 2, 2, 4, 'quiz <= 28', 0.08478914210702602, 0.6665783579949208, 0.028653865287036173, 3.4179566563467496, 0.06449079097441418, true),
	('classes', 1, 1, 2, 3, 3, 'exam <= 48', 0.06725327930297778, 0.9780709709734963, 0.03611212446154255, 4.307609983564576, 0.037942232218473385, true),
	('classes', 1, 1, 5, 1, 2, 'major is "art"', 0.15717458644737523, 0.8256265261578956, 0.0313541054281794, 12.342857142857142, 0.002088250653412875, true),
	('classes', 1, 1, 5, 2, 3, 'exam <= 79', 0.07835329738868042, 1, 0.010973936899862813, 4.32, 0.03766692222862868, true),
	('classes', 1, 1, 5, 3, 4, 'quiz <= 85 (or missing)', 0.04544102918829388, 0.9182958340544894, 0.00548696844993124, 1.8555399719495091, 0.17314043518542396, false),
	('three', 1, 1, 1, 1, 3, 'exam <= 61', 0.45243248798984126, 0.9953784388202257, 0.15997198067632845, 51.30799076048673, 7.221233156972822e-12, true),
	('three', 1, 1, 1, 2, 4, 'quiz <= 61', 0.387389052934368, 0.9953784388202257, 0.13816843800322054, 42.29212307295714, 6.552124796550142e-10, true),
	('three', 1, 1, 1, 3, 2, 'major is "law"', 0.3303915376510014, 0.9765004687578233, 0.11315890863993383, 36.119459682915654, 2.734486135330184e-07, true),
	('three', 1, 1, 2, 1, 2, 'major is "law"', 0.5272077403659851, 0.8865408928220898, 0.23902916554145281, 27.107142857142854, 1.8911601162888796e-05, true),
	('three', 1, 1, 2, 2, 3, 'exam <= 44', 0.16951867133290283, 0.9945386816500114, 0.0856026645062562, 9.742938542938544, 0.007662099309621617, true),
	('three', 1, 1, 2, 3, 4, 'quiz <= 47', 0.11828648891080246, 0.998635964158572, 0.07377413072120065, 7.328606578606577, 0.025622016199376436, true),
	('three', 1, 1, 5, 1, 2, 'major is one of "art", "math"', 0.30422664260490806, 1, 0.16529492455418382, 20.371517027863778, 0.00042174187317987183, true),
	('three', 1, 1, 5, 2, 3, 'exam <= 85', 0.08581627979549072, 0.9751190649408662, 0.04455433969322853, 5.8342949620039395, 0.05408775380235789, true),
	('three', 1, 1, 5, 3, 4, 'quiz <= 69', 0.045694496266474656, 0.6912898694057893, 0.026056864945753766, 3.650503576120274, 0.1611770565618484, false),
	('numbers', 1, 1, 1, 1, 3, 'exam <= 61', 0.5569553491626833, 0.9953784388202257, 0.5569553491626833, 55.695534916268315, 8.461023821127538e-14, true),
	('numbers', 1, 1, 1, 2, 4, 'quiz <= 61', 0.4784300234275943, 0.9953784388202257, 0.4784300234275943, 45.79949611240585, 1.3099723304545091e-11, true),
	('numbers', 1, 1, 1, 3, 2, 'major is "law"', 0.39796271790366866, 0.9765004687578233, 0.39796271790366866, 39.79627179036686, 2.2821772962043197e-09, true),
	('numbers', 1, 1, 2, 1, 2, 'major is "law"', 0.598999212098541, 0.8865408928220898, 0.598999212098541, 27.55396375653288, 1.039280534182256e-06, true),
	('numbers', 1, 1, 2, 2, 3, 'exam <= 44', 0.34859249697699, 0.9945386816500114, 0.34859249697699, 16.035254860941542, 6.217391895980361e-05, true),
	('numbers', 1, 1, 2, 3, 4, 'quiz <= 28', 0.2105877539177024, 0.6665783579949208, 0.2105877539177024, 9.68703668021431, 0.0018557257686790598, true),
	('numbers', 1, 1, 5, 1, 2, 'major is one of "art", "math"', 0.5112994184408471, 1, 0.5112994184408471, 27.610168595805746, 1.010480802905313e-06, true),
	('numbers', 1, 1, 5, 2, 3, 'exam <= 83', 0.24730390010311543, 0.9910760598382217, 0.24730390010311543, 13.354410605568233, 0.0002578155566775351, true),
	('numbers', 1, 1, 5, 3, 4, 'quiz <= 85 (or missing)', 0.13961623518132815, 0.9182958340544894, 0.13961623518132815, 6.730894410147483, 0.00947570743608956, true),
	('weighted', 1, 1, 1, 1, 3, 'exam <= 61', 0.301641820945523, 0.9988357498119285, 0.18123390417674579, 30.25023913064823, 3.797444271240439e-08, true),
	('weighted', 1, 1, 1, 2, 2, 'major is "law"', 0.27949295532148993, 0.9754565151209375, 0.15566458997087063, 26.153182656294067, 2.093671513538051e-06, true),
	('weighted', 1, 1, 1, 3, 4, 'quiz <= 61', 0.25942296739203186, 0.995581554733942, 0.15948194578050467, 24.56805412483589, 7.173110305106642e-07, true),
	('weighted', 1, 1, 2, 1, 2, 'major is "law"', 0.5726595412175576, 0.9060977381047651, 0.3109987526122928, 27.061651307469567, 1.329343091736636e-06, true),
	('weighted', 1, 1, 2, 2, 4, 'quiz <= 28', 0.09488561467137213, 0.6414280462726274, 0.0359852551092843, 3.305388185896135, 0.06905302851216484, true),
	('weighted', 1, 1, 2, 3, 3, 'exam <= 48', 0.04703187612360363, 0.9865049600975659, 0.0276131166022604, 2.4036100297489202, 0.12105560553828695, false),
	('weighted', 1, 1, 5, 1, 2, 'major is "art"', 0.20291675943319698, 0.8269916414524009, 0.04971722354418673, 12.392719284896005, 0.002036831952984736, true),
	('weighted', 1, 1, 5, 2, 3, 'exam <= 79', 0.0933704994525377, 0.9982828462300616, 0.015856656014092918, 4.079383145214766, 0.0434095035858874, true),
	('weighted', 1, 1, 5, 3, 4, 'quiz <= 85 (or missing)', 0.0572309603671969, 0.9141770436147911, 0.008582553674760907, 2.364892025092429, 0.12409249903475494, false),
	('weighted_numbers', 1, 1, 1, 1, 3, 'exam <= 61', 0.527513912698053, 0.9988357498119285, 0.527513912698053, 41.324300642280505, 1.2895575165625418e-10, true),
	('weighted_numbers', 1, 1, 1, 2, 4, 'quiz <= 65', 0.49250776313445255, 0.9998420083277847, 0.49250776313445255, 36.19909357647451, 1.7815339913944366e-09, true),
	('weighted_numbers', 1, 1, 1, 3, 2, 'major is "law"', 0.383243824187333, 0.9754565151209375, 0.383243824187333, 30.2711344494966, 2.6712016469628246e-07, true),
	('weighted_numbers', 1, 1, 2, 1, 2, 'major is "law"', 0.5982025303956222, 0.906097738104765, 0.5982025303956222, 21.751139860973534, 1.891472326408382e-05, true),
	('weighted_numbers', 1, 1, 2, 2, 3, 'exam <= 48', 0.34431286656877175, 0.9865049600975657, 0.34431286656877175, 12.681852119430673, 0.00036922165913128404, true),
	('weighted_numbers', 1, 1, 2, 3, 4, 'quiz <= 28', 0.27958923177087935, 0.6414280462726274, 0.27958923177087935, 10.794778143362224, 0.0010178681111309375, true),
	('weighted_numbers', 1, 1, 5, 1, 2, 'major is one of "art", "math"', 0.4877067215658825, 0.9995708393473238, 0.4877067215658825, 20.367968978139913, 3.7770412910316086e-05, true),
	('weighted_numbers', 1, 1, 5, 2, 3, 'exam <= 83', 0.20119871715655474, 0.9931231770192244, 0.20119871715655474, 8.4087031565691, 0.003734289464077303, true),
	('weighted_numbers', 1, 1, 5, 3, 4, 'quiz <= 85 (or missing)', 0.12054250304358555, 0.9141770436147911, 0.12054250304358555, 5.303335306124511, 0.021284630281151302, true),
	('counted', 1, 1, 1, 1, 3, 'exam <= 61', 0.37925078493413494, 0.9989916804911785, 0.2283040375352673, 101.25161120619654, 8.101079521107806e-24, true),
	('counted', 1, 1, 1, 2, 4, 'quiz <= 61', 0.31204848255863166, 0.9989916804911785, 0.19196064396476176, 83.04719792367584, 8.011742491147561e-20, true),
	('counted', 1, 1, 1, 3, 2, 'major is "law"', 0.2606246527307493, 0.9720334868479682, 0.15240428292203834, 67.59047876320491, 2.10336199233541e-15, true),
	('counted', 1, 1, 2, 1, 2, 'major is "law"', 0.4193319912602074, 0.8440991717967717, 0.22015054603234452, 61.68319120879121, 4.033343552144961e-14, true),
	('counted', 1, 1, 2, 2, 4, 'quiz <= 28', 0.0831986177431921, 0.6897501750585184, 0.02665077719276987, 7.467185592185592, 0.006283370212530006, true),
	('counted', 1, 1, 2, 3, 3, 'exam <= 48', 0.05573888387978936, 0.9884783227925921, 0.028305035592927186, 7.930686314962177, 0.004860335807371377, true),
	('counted', 1, 1, 5, 1, 2, 'major is "art"', 0.16324492136753793, 0.8544669184854032, 0.03393105398336427, 25.275142314990507, 3.2476751453413744e-06, true),
	('counted', 1, 1, 5, 2, 3, 'exam <= 79', 0.09458824678038506, 0.9971293325151029, 0.01491824464797431, 11.112556561085972, 0.0008574521436075567, true),
	('counted', 1, 1, 5, 3, 4, 'quiz <= 85 (or missing)', 0.053394696940699246, 0.9352691398683579, 0.0071219868517165, 4.731125600549073, 0.02962149386701279, true),
	('estimates', 1, 1, 1, 1, 3, 'exam <= 60', 0.339830345545941, 0.9927744539878074, 0.20429090909090908, 43.3554560889026, 4.564616865874521e-11, true),
	('estimates', 1, 1, 1, 2, 2, 'major is "law"', 0.2280876874434108, 0.9765004687578233, 0.13084448119057457, 27.768353393585446, 9.336383336386692e-07, true),
	('estimates', 1, 1, 2, 1, 2, 'major is "law"', 0.46180293404404943, 0.8944518845341279, 0.24333845366103446, 27.997748219522414, 8.324654564044213e-07, true),
	('estimates', 1, 1, 2, 2, 3, 'exam <= 46', 0.07395341192769789, 0.9996437496778557, 0.03880544576196765, 4.464831117499101, 0.03459950981339528, true),
	('estimates', 1, 1, 5, 1, 2, 'major is "art"', 0.18905266854301706, 0.8453509366224363, 0.04407713498622601, 14.666666666666668, 0.0006533919798673801, true),
	('estimates', 1, 1, 5, 2, 3, 'exam <= 80', 0.08493930238604822, 0.9940302114769566, 0.013774104683195842, 4.583333333333333, 0.03228435391076683, true),
	('card', 1, 1, 1, 1, 3, 'exam <= 60', 0.339830345545941, 0.9927744539878074, 0.20429090909090908, 43.3554560889026, 2.419246938913496e-09, true);
INSERT INTO public.sqltree_classes VALUES
	('grad', 1, 0, '0'),
	('grad', 1, 1, '1'),
	('popularity', 1, 0, '0'),
	('popularity', 1, 1, '1'),
	('classes', 1, 0, '0'),
	('classes', 1, 1, '1'),
	('three', 1, 0, 'high'),
	('three', 1, 1, 'low'),
	('three', 1, 2, 'middle'),
	('numbers', 1, 0, 'any number'),
	('weighted', 1, 0, '0'),
	('weighted', 1, 1, '1'),
	('weighted_numbers', 1, 0, 'any number'),
	('counted', 1, 0, '0'),
	('counted', 1, 1, '1'),
	('estimates', 1, 0, '0'),
	('estimates', 1, 1, '1'),
	('card', 1, 0, '0'),
	('card', 1, 1, '1'),
	('net', 1, 0, '0'),
	('net', 1, 1, '1'),
	('marks', 1, 0, '0'),
	('marks', 1, 1, '1');
INSERT INTO public.sqltree_columns VALUES
	('grad', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('grad', 1, 2, 'major', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('grad', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', 'likely leak: it nearly gives the target away; consider --exclude', '', 0),
	('grad', 1, 4, 'quiz', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('grad', 1, 5, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('popularity', 1, 1, 'rise', 'integer', 'integer', false, 'target', '', '', 0),
	('popularity', 1, 2, 'ratio_1', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 3, 'ratio_2', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 4, 'score_1', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 5, 'score_2', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 6, 'score_3', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('classes', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('classes', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('classes', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('classes', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 5),
	('classes', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('classes', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('classes', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('classes', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('classes', 1, 9, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('three', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('three', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('three', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('three', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 5),
	('three', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('three', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('three', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('three', 1, 8, 'standing', 'text', 'text', false, 'target', '', '', 0),
	('three', 1, 9, 'passed', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('numbers', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('numbers', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('numbers', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('numbers', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 5),
	('numbers', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('numbers', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('numbers', 1, 7, 'gpa', 'float', 'double precision', false, 'target', '', '', 0),
	('numbers', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('numbers', 1, 9, 'passed', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('weighted', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('weighted', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('weighted', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('weighted', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 5),
	('weighted', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'weighs the rows', '', 0),
	('weighted', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('weighted', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('weighted', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('weighted', 1, 9, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('weighted_numbers', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('weighted_numbers', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('weighted_numbers', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('weighted_numbers', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 5),
	('weighted_numbers', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'weighs the rows', '', 0),
	('weighted_numbers', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('weighted_numbers', 1, 7, 'gpa', 'float', 'double precision', false, 'target', '', '', 0),
	('weighted_numbers', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('weighted_numbers', 1, 9, 'passed', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('counted', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('counted', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('counted', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('counted', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 10),
	('counted', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('counted', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'weighs the rows', '', 0),
	('counted', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('counted', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('counted', 1, 9, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('estimates', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('estimates', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('estimates', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('estimates', 1, 4, 'quiz', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('estimates', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('estimates', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('estimates', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('estimates', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('estimates', 1, 9, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('card', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('card', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('card', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('card', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 5),
	('card', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('card', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('card', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('card', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('card', 1, 9, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('card', 1, 10, 'points', 'integer', 'INTEGER', false, 'total', '', '', 0),
	('net', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('net', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('net', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('net', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 5),
	('net', 1, 5, 'weight', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('net', 1, 6, 'copies', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('net', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', 'not in --features', '', 0),
	('net', 1, 8, 'standing', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('net', 1, 9, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('net', 1, 10, 'field level', 'integer', 'INTEGER', false, 'total', '', '', 0),
	('net', 1, 11, 'marks score', 'integer', 'INTEGER', false, 'total', '', '', 0),
	('net', 1, 12, 'marks answers', 'integer', 'INTEGER', false, 'total', '', '', 0),
	('net', 1, 13, 'marks level', 'integer', 'INTEGER', false, 'total', '', '', 0),
	('net', 1, 14, 'cell', 'integer', 'INTEGER', false, 'total', '', '', 0),
	('marks', 1, 1, 'id', 'integer', 'integer', false, 'left out', '', '', 0),
	('marks', 1, 2, 'major', 'text', 'text', false, 'left out', '', '', 0),
	('marks', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('marks', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 0),
	('marks', 1, 5, 'weight', 'float', 'double precision', false, 'left out', '', '', 0),
	('marks', 1, 6, 'copies', 'integer', 'integer', false, 'left out', '', '', 0),
	('marks', 1, 7, 'gpa', 'float', 'double precision', false, 'left out', '', '', 0),
	('marks', 1, 8, 'standing', 'text', 'text', false, 'left out', '', '', 0),
	('marks', 1, 9, 'passed', 'integer', 'integer', false, 'target', '', '', 0);
INSERT INTO public.sqltree_facts VALUES
	('16accdf4ccc09faa5795285f06e167024b4b8c61ed48f7deb0a9b82ef4d6ec9c', 'cohort', '{"description": "fall entrants", "codebook": {"cohort_year": {"label": "Entry year", "question": "", "answers": {}, "order": [], "categorical": false}, "terms_observed": {"label": "Terms since entry", "question": "", "answers": {}, "order": [], "categorical": false}, "graduated": {"label": "Graduation", "question": "", "answers": {"0": "did not graduate within 6 years", "1": "graduated within 6 years"}, "order": [], "categorical": false}}, "key": ["id"], "audit": [], "outcome": "graduated", "institution": null, "year": "cohort_year", "cohorts": [[null, 1995, 24, ""]]}');
INSERT INTO public.sqltree_figures VALUES
	('popularity', 1, 1, 'did not rise', '1/1', 4),
	('popularity', 1, 2, 'rose', '1/1', 4),
	('popularity', 1, 3, 'ratios', '-1.0', 2),
	('popularity', 1, 4, 'ratios', '-0.7', 1),
	('popularity', 1, 5, 'ratios', '-0.1', 1),
	('popularity', 1, 6, 'ratios', '0.2', 1),
	('popularity', 1, 7, 'ratios', '0.5', 2),
	('popularity', 1, 8, 'ratios', '0.8', 1),
	('popularity', 1, 9, 'right by min_split', '2', 4),
	('popularity', 1, 10, 'right by min_split', '5', 4),
	('popularity', 1, 11, 'right by min_split', '10', 4),
	('popularity', 1, 12, 'right by min_split', '20', 4),
	('popularity', 1, 13, 'right by min_split', '40', 4),
	('popularity', 1, 14, 'right by min_split', '80', 4),
	('popularity', 1, 15, 'right by min_split', '160', 4),
	('popularity', 1, 16, 'counts', 'blank_rows', 0),
	('popularity', 1, 17, 'counts', 'new', 0),
	('popularity', 1, 18, 'counts', 'panel', 8),
	('popularity', 1, 19, 'counts', 'repeated_keys', 0),
	('popularity', 1, 20, 'counts', 'tied_scores', 2),
	('popularity', 1, 21, 'counts', 'with_gaps', 0),
	('popularity', 1, 22, 'counts', 'skipped_groups', 0),
	('popularity', 1, 23, 'single rule right', '1', 3),
	('popularity', 1, 24, 'single rule right', 'overall', 3),
	('popularity', 1, 25, 'single rule auc', '1', 0.46875),
	('popularity', 1, 26, 'single rule auc', 'overall', 0.46875),
	('marks', 1, 1, 'failed', '-0.55', 0),
	('marks', 1, 2, 'failed', '-0.5', 0),
	('marks', 1, 3, 'failed', '-0.45', 0),
	('marks', 1, 4, 'failed', '-0.4', 0),
	('marks', 1, 5, 'failed', '-0.35', 0),
	('marks', 1, 6, 'failed', '-0.3', 1),
	('marks', 1, 7, 'failed', '-0.25', 5),
	('marks', 1, 8, 'failed', '-0.2', 8),
	('marks', 1, 9, 'failed', '-0.15', 7),
	('marks', 1, 10, 'failed', '-0.1', 3),
	('marks', 1, 11, 'failed', '-0.05', 6),
	('marks', 1, 12, 'failed', '0.0', 3),
	('marks', 1, 13, 'failed', '0.05', 2),
	('marks', 1, 14, 'failed', '0.1', 1),
	('marks', 1, 15, 'failed', '0.15', 0),
	('marks', 1, 16, 'failed', '0.2', 1),
	('marks', 1, 17, 'failed', '0.25', 1),
	('marks', 1, 18, 'failed', '0.3', 0),
	('marks', 1, 19, 'failed', '0.35', 0),
	('marks', 1, 20, 'failed', '0.4', 0),
	('marks', 1, 21, 'failed', '0.45', 0),
	('marks', 1, 22, 'failed', '0.5', 0),
	('marks', 1, 23, 'passed', '-0.55', 0),
	('marks', 1, 24, 'passed', '-0.5', 0),
	('marks', 1, 25, 'passed', '-0.45', 0),
	('marks', 1, 26, 'passed', '-0.4', 0),
	('marks', 1, 27, 'passed', '-0.35', 0),
	('marks', 1, 28, 'passed', '-0.3', 0),
	('marks', 1, 29, 'passed', '-0.25', 2),
	('marks', 1, 30, 'passed', '-0.2', 0),
	('marks', 1, 31, 'passed', '-0.15', 2),
	('marks', 1, 32, 'passed', '-0.1', 2),
	('marks', 1, 33, 'passed', '-0.05', 3),
	('marks', 1, 34, 'passed', '0.0', 3),
	('marks', 1, 35, 'passed', '0.05', 4),
	('marks', 1, 36, 'passed', '0.1', 5),
	('marks', 1, 37, 'passed', '0.15', 7),
	('marks', 1, 38, 'passed', '0.2', 4),
	('marks', 1, 39, 'passed', '0.25', 5),
	('marks', 1, 40, 'passed', '0.3', 4),
	('marks', 1, 41, 'passed', '0.35', 7),
	('marks', 1, 42, 'passed', '0.4', 5),
	('marks', 1, 43, 'passed', '0.45', 7),
	('marks', 1, 44, 'passed', '0.5', 2);
INSERT INTO public.sqltree_item_forecasts VALUES
	('popularity', 1, 1, 1, 1, 'College A', true),
	('popularity', 1, 2, 1, 1, 'College B', false),
	('popularity', 1, 3, 1, 1, 'College C', false),
	('popularity', 1, 4, 1, 1, 'College D', true),
	('popularity', 1, 5, 1, 1, 'College E', false),
	('popularity', 1, 6, 1, 1, 'College F', true),
	('popularity', 1, 7, 1, 1, 'College G', false),
	('popularity', 1, 8, 1, 1, 'College H', true);
INSERT INTO public.sqltree_loads VALUES
	('264c8c381bf16c982a4e59b0dd4c6f7808c51a05f64c35db42cc78a2a72875bb', 'd0c81f0ff26f321bf3498072ad7f99af0c64a86a9461cbd6cb48fedf658fcf2c', 'student', 'student.csv', '2027-01-04 18:28:01', 24, 24, 'major	#f1e28147	#2dba093b	#22d9715f	#3d258597	#d4f1a710	#'),
	('599f7703547e9c8e980f44d7d192d978b9e70386af1812b2042beeaf4ba03dfb', 'e945654fa8b672c779fd601f3007bf2ff8fe675457e49a89b05669bf4ee46855', 'term', 'term.csv', '2027-01-04 18:28:01', 25, 25, '#f1e28147	#1c9f63eb	#'),
	('b308a7f43bba8e7a366b727432ab89f76b3608937163b6b4e517ac9d3a5f0b3e', '79d788f95fe33280e3ee9730008031c31031bcb203eebce5ba3949f605ad6661', 'degree', 'degree.csv', '2027-01-04 18:28:01', 12, 12, '#f1e28147	#1c9f63eb	#'),
	('57777d28b11a44a474e1c1dbc080e10f43587ad7b4745184474cf3c75c9e471f', '2571f4fa0b6008b7cac51a83b5588a66eadd0810596894f1512cbc9c2fa36bbc', 'passing', 'lines.csv', '2027-01-04 18:28:01', 40, 40, 'college	#c39499a5	#09963b54	#4ef70da3	#'),
	('10ffb1a844318e53985ecc0992cb4d1a937e64819308995b1c071fa0dca661f6', '23edcc0ca9342fe3b66d008cad82a48aad11295dd166975de53db97938c5f0f0', 'freshman', 'freshman.csv', '2027-01-04 18:28:02', 100, 100, 'major	standing	#f1e28147	#2dba093b	#22d9715f	#3d258597	#81c95cb0	#c7a2d310	#8cbb5746	#aa2fa5c5	#d4f1a710	#');
INSERT INTO public.sqltree_names VALUES
	('grad', 1, 1),
	('popularity', 1, 1),
	('classes', 1, 1),
	('three', 1, 1),
	('numbers', 1, 1),
	('weighted', 1, 1),
	('weighted_numbers', 1, 1),
	('counted', 1, 1),
	('estimates', 1, 1),
	('card', 1, 1),
	('net', 1, 1),
	('marks', 1, 1);
INSERT INTO public.sqltree_network_arrows VALUES
	('net', 1, 1, 'field', 'marks', 'unsupported', 0.06224572023602913, 0.35737661164222523, 0.1448424396919206),
	('net', 1, 2, 'field', 'passed', 'strong', 0.6174205692253026, 6.425101321633771e-07, 0.12499496577449293),
	('net', 1, 3, 'marks', 'passed', 'strong', 0.6773111575303152, 2.293502840054216e-08, 0.636422675907181);
INSERT INTO public.sqltree_network_constructs VALUES
	('net', 1, 1, 'field', 'field level', '(CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END)', 0),
	('net', 1, 2, 'marks', 'marks level', '(CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END)', 0),
	('net', 1, 3, 'passed', NULL, NULL, 0);
INSERT INTO public.sqltree_network_counts VALUES
	('net', 1, 1, 'field', 32),
	('net', 1, 2, 'field', 41),
	('net', 1, 3, 'field', 27),
	('net', 1, 4, 'marks', 15),
	('net', 1, 5, 'marks', 9),
	('net', 1, 6, 'marks', 8),
	('net', 1, 7, 'marks', 10),
	('net', 1, 8, 'marks', 17),
	('net', 1, 9, 'marks', 14),
	('net', 1, 10, 'marks', 8),
	('net', 1, 11, 'marks', 9),
	('net', 1, 12, 'marks', 10),
	('net', 1, 13, 'passed', 15),
	('net', 1, 14, 'passed', 0),
	('net', 1, 15, 'passed', 5),
	('net', 1, 16, 'passed', 4),
	('net', 1, 17, 'passed', 2),
	('net', 1, 18, 'passed', 6),
	('net', 1, 19, 'passed', 3),
	('net', 1, 20, 'passed', 7),
	('net', 1, 21, 'passed', 0),
	('net', 1, 22, 'passed', 17),
	('net', 1, 23, 'passed', 0),
	('net', 1, 24, 'passed', 14),
	('net', 1, 25, 'passed', 8),
	('net', 1, 26, 'passed', 0),
	('net', 1, 27, 'passed', 5),
	('net', 1, 28, 'passed', 4),
	('net', 1, 29, 'passed', 0),
	('net', 1, 30, 'passed', 10);
INSERT INTO public.sqltree_network_items VALUES
	('net', 1, 1, 'field', 'major', false, NULL),
	('net', 1, 2, 'marks', 'exam', false, 0.838195165),
	('net', 1, 3, 'marks', 'quiz', false, 0.838195165);
INSERT INTO public.sqltree_network_levels VALUES
	('net', 1, 1, 'field', 'art', 32),
	('net', 1, 2, 'field', 'law', 41),
	('net', 1, 3, 'field', 'math', 27),
	('net', 1, 4, 'marks', 'low', 33),
	('net', 1, 5, 'marks', 'middle', 35),
	('net', 1, 6, 'marks', 'high', 32),
	('net', 1, 7, 'passed', '0', 38),
	('net', 1, 8, 'passed', '1', 62);
INSERT INTO public.sqltree_network_parents VALUES
	('net', 1, 1, 'marks', 'field'),
	('net', 1, 2, 'passed', 'field'),
	('net', 1, 3, 'passed', 'marks');
INSERT INTO public.sqltree_network_theories VALUES
	('net', 1, 1, 'theory.toml', -238.88465975614767, 17);
INSERT INTO public.sqltree_node_counts VALUES
	('grad', 1, 1, 1, 0, 12),
	('grad', 1, 1, 1, 1, 12),
	('grad', 1, 1, 2, 0, 12),
	('grad', 1, 1, 2, 1, 0),
	('grad', 1, 1, 3, 0, 0),
	('grad', 1, 1, 3, 1, 12),
	('popularity', 1, 1, 1, 0, 4),
	('popularity', 1, 1, 1, 1, 4),
	('classes', 1, 1, 1, 0, 38),
	('classes', 1, 1, 1, 1, 62),
	('classes', 1, 1, 2, 0, 34),
	('classes', 1, 1, 2, 1, 12),
	('classes', 1, 1, 3, 0, 3),
	('classes', 1, 1, 3, 1, 11),
	('classes', 1, 1, 4, 0, 31),
	('classes', 1, 1, 4, 1, 1),
	('classes', 1, 1, 5, 0, 4),
	('classes', 1, 1, 5, 1, 50),
	('classes', 1, 1, 6, 0, 4),
	('classes', 1, 1, 6, 1, 10),
	('classes', 1, 1, 7, 0, 0),
	('classes', 1, 1, 7, 1, 40),
	('three', 1, 1, 1, 0, 36),
	('three', 1, 1, 1, 1, 27),
	('three', 1, 1, 1, 2, 37),
	('three', 1, 1, 2, 0, 2),
	('three', 1, 1, 2, 1, 26),
	('three', 1, 1, 2, 2, 18),
	('three', 1, 1, 3, 0, 2),
	('three', 1, 1, 3, 1, 0),
	('three', 1, 1, 3, 2, 12),
	('three', 1, 1, 4, 0, 0),
	('three', 1, 1, 4, 1, 26),
	('three', 1, 1, 4, 2, 6),
	('three', 1, 1, 5, 0, 34),
	('three', 1, 1, 5, 1, 1),
	('three', 1, 1, 5, 2, 19),
	('three', 1, 1, 6, 0, 9),
	('three', 1, 1, 6, 1, 1),
	('three', 1, 1, 6, 2, 17),
	('three', 1, 1, 7, 0, 25),
	('three', 1, 1, 7, 1, 0),
	('three', 1, 1, 7, 2, 2),
	('numbers', 1, 1, 1, 0, 100),
	('numbers', 1, 1, 2, 0, 46),
	('numbers', 1, 1, 3, 0, 14),
	('numbers', 1, 1, 4, 0, 32),
	('numbers', 1, 1, 5, 0, 54),
	('numbers', 1, 1, 6, 0, 27),
	('numbers', 1, 1, 7, 0, 27),
	('weighted', 1, 1, 1, 0, 38),
	('weighted', 1, 1, 1, 1, 62),
	('weighted', 1, 1, 2, 0, 34),
	('weighted', 1, 1, 2, 1, 12),
	('weighted', 1, 1, 3, 0, 3),
	('weighted', 1, 1, 3, 1, 11),
	('weighted', 1, 1, 4, 0, 31),
	('weighted', 1, 1, 4, 1, 1),
	('weighted', 1, 1, 5, 0, 4),
	('weighted', 1, 1, 5, 1, 50),
	('weighted', 1, 1, 6, 0, 4),
	('weighted', 1, 1, 6, 1, 10),
	('weighted', 1, 1, 7, 0, 0),
	('weighted', 1, 1, 7, 1, 40),
	('weighted_numbers', 1, 1, 1, 0, 100),
	('weighted_numbers', 1, 1, 2, 0, 46),
	('weighted_numbers', 1, 1, 3, 0, 14),
	('weighted_numbers', 1, 1, 4, 0, 32),
	('weighted_numbers', 1, 1, 5, 0, 54),
	('weighted_numbers', 1, 1, 6, 0, 27),
	('weighted_numbers', 1, 1, 7, 0, 27),
	('counted', 1, 1, 1, 0, 87),
	('counted', 1, 1, 1, 1, 127),
	('counted', 1, 1, 2, 0, 78),
	('counted', 1, 1, 2, 1, 25),
	('counted', 1, 1, 3, 0, 6),
	('counted', 1, 1, 3, 1, 22),
	('counted', 1, 1, 4, 0, 72),
	('counted', 1, 1, 4, 1, 3),
	('counted', 1, 1, 5, 0, 9),
	('counted', 1, 1, 5, 1, 102),
	('counted', 1, 1, 6, 0, 9),
	('counted', 1, 1, 6, 1, 22),
	('counted', 1, 1, 7, 0, 0),
	('counted', 1, 1, 7, 1, 80),
	('estimates', 1, 1, 1, 0, 38),
	('estimates', 1, 1, 1, 1, 62),
	('estimates', 1, 1, 2, 0, 33),
	('estimates', 1, 1, 2, 1, 12),
	('estimates', 1, 1, 3, 0, 3),
	('estimates', 1, 1, 3, 1, 11),
	('estimates', 1, 1, 4, 0, 30),
	('estimates', 1, 1, 4, 1, 1),
	('estimates', 1, 1, 5, 0, 5),
	('estimates', 1, 1, 5, 1, 50),
	('card', 1, 1, 1, 0, 38),
	('card', 1, 1, 1, 1, 62),
	('card', 1, 1, 2, 0, 30),
	('card', 1, 1, 2, 1, 1),
	('card', 1, 1, 3, 0, 5),
	('card', 1, 1, 3, 1, 11),
	('card', 1, 1, 4, 0, 3),
	('card', 1, 1, 4, 1, 23),
	('card', 1, 1, 5, 0, 0),
	('card', 1, 1, 5, 1, 27),
	('net', 1, 1, 1, 0, 38),
	('net', 1, 1, 1, 1, 62),
	('net', 1, 1, 2, 0, 23),
	('net', 1, 1, 2, 1, 0),
	('net', 1, 1, 3, 0, 10),
	('net', 1, 1, 3, 1, 8),
	('net', 1, 1, 4, 0, 3),
	('net', 1, 1, 4, 1, 7),
	('net', 1, 1, 5, 0, 2),
	('net', 1, 1, 5, 1, 6),
	('net', 1, 1, 6, 0, 0),
	('net', 1, 1, 6, 1, 41);
INSERT INTO public.sqltree_node_estimates VALUES
	('estimates', 1, 1, 1, 0, 0.38),
	('estimates', 1, 1, 1, 1, 0.62),
	('estimates', 1, 1, 2, 0, 0.5566666666666666),
	('estimates', 1, 1, 2, 1, 0.44333333333333336),
	('estimates', 1, 1, 3, 0, 0.39558292282430213),
	('estimates', 1, 1, 3, 1, 0.6044170771756978),
	('estimates', 1, 1, 4, 0, 0.6294141638857991),
	('estimates', 1, 1, 4, 1, 0.370585836114201),
	('estimates', 1, 1, 5, 0, 0.23545454545454547),
	('estimates', 1, 1, 5, 1, 0.7645454545454545),
	('card', 1, 1, 1, 0, 0.38),
	('card', 1, 1, 1, 1, 0.62),
	('card', 1, 1, 2, 0, 0.927352250006),
	('card', 1, 1, 2, 1, 0.072647749994),
	('card', 1, 1, 3, 0, 0.423544758947),
	('card', 1, 1, 3, 1, 0.576455241053),
	('card', 1, 1, 4, 0, 0.080022012676),
	('card', 1, 1, 4, 1, 0.919977987324),
	('card', 1, 1, 5, 0, 0.014621917669),
	('card', 1, 1, 5, 1, 0.985378082331),
	('net', 1, 1, 1, 0, 0.38),
	('net', 1, 1, 1, 1, 0.62),
	('net', 1, 1, 2, 0, 1),
	('net', 1, 1, 2, 1, 0),
	('net', 1, 1, 3, 0, 0.555555555556),
	('net', 1, 1, 3, 1, 0.444444444444),
	('net', 1, 1, 4, 0, 0.3),
	('net', 1, 1, 4, 1, 0.7),
	('net', 1, 1, 5, 0, 0.25),
	('net', 1, 1, 5, 1, 0.75),
	('net', 1, 1, 6, 0, 0),
	('net', 1, 1, 6, 1, 1);
INSERT INTO public.sqltree_node_sums VALUES
	('numbers', 1, 1, 1, 0, 100, 100, 2.193899999999994, 0.7715904289193838, 0),
	('numbers', 1, 1, 2, 0, 46, 46, 1.5699999999999907, 0.5011768758328226, 0),
	('numbers', 1, 1, 3, 0, 14, 14, 2.156428571428559, 0.24809580934037584, 0),
	('numbers', 1, 1, 4, 0, 32, 32, 1.313437499999992, 0.3433075277265604, 0),
	('numbers', 1, 1, 5, 0, 54, 54, 2.7253703703703676, 0.5239193921706473, 0),
	('numbers', 1, 1, 6, 0, 27, 27, 2.3507407407407377, 0.31713913205552413, 0),
	('numbers', 1, 1, 7, 0, 27, 27, 3.0999999999999974, 0.4095254706500226, 0),
	('weighted', 1, 1, 1, 0, 38.266384778012686, 49.300716491827174, 0, 0, 0),
	('weighted', 1, 1, 1, 1, 61.733615221987314, 78.13023792177144, 0, 0, 0),
	('weighted', 1, 1, 2, 0, 33.40380549682875, 42.28329809725159, 0, 0, 0),
	('weighted', 1, 1, 2, 1, 14.587737843551798, 20.247710399635274, 0, 0, 0),
	('weighted', 1, 1, 3, 0, 1.9027484143763214, 1.474998770834358, 0, 0, 0),
	('weighted', 1, 1, 3, 1, 13.530655391120508, 19.130287088397125, 0, 0, 0),
	('weighted', 1, 1, 4, 0, 31.501057082452434, 40.808299326417234, 0, 0, 0),
	('weighted', 1, 1, 4, 1, 1.0570824524312896, 1.11742331123815, 0, 0, 0),
	('weighted', 1, 1, 5, 0, 4.862579281183932, 7.017418394575581, 0, 0, 0),
	('weighted', 1, 1, 5, 1, 47.14587737843552, 57.882527522136165, 0, 0, 0),
	('weighted', 1, 1, 6, 0, 4.862579281183932, 7.017418394575581, 0, 0, 0),
	('weighted', 1, 1, 6, 1, 8.668076109936575, 10.771960720335764, 0, 0, 0),
	('weighted', 1, 1, 7, 0, 0, 0, 0, 0, 0),
	('weighted', 1, 1, 7, 1, 38.47780126849894, 47.110566801800395, 0, 0, 0),
	('weighted_numbers', 1, 1, 1, 0, 100, 127.43095441359861, 2.162219873150097, 0.7551281609062324, 0),
	('weighted_numbers', 1, 1, 2, 0, 47.99154334038055, 62.53100849688687, 1.5912775330396447, 0.5160197103576607, 0),
	('weighted_numbers', 1, 1, 3, 0, 15.433403805496829, 20.605285859231483, 2.1709589041095954, 0.21349129386868115, 0),
	('weighted_numbers', 1, 1, 4, 0, 32.55813953488372, 41.92572263765538, 1.316493506493499, 0.3689165119846824, 0),
	('weighted_numbers', 1, 1, 5, 0, 52.008456659619455, 64.89994591671174, 2.6890650406503926, 0.5218443097079709, 0),
	('weighted_numbers', 1, 1, 6, 0, 26.6384778012685, 34.59542571593312, 2.333412698412693, 0.3583873994613758, 0),
	('weighted_numbers', 1, 1, 7, 0, 25.36997885835095, 30.304520200778626, 3.0624999999999774, 0.3887528134946919, 0);
INSERT INTO public.sqltree_nodes VALUES
	('grad', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 24, '1', 0.5, 0.3142742581957335, 0.6857257418042665, NULL),
	('grad', 1, 1, 2, 1, 1, true, 'exam <= 67', '(exam <= 67 OR exam IS NULL)', 12, '0', 0, 0, 0.24249400665524087, 'pure'),
	('grad', 1, 1, 3, 1, 1, true, 'exam > 67', 'exam > 67', 12, '1', 1, 0.7575059933447592, 1, 'pure'),
	('popularity', 1, 1, 1, NULL, 0, true, 'all rows', '1 = 1', 8, '1', 0.5, 0.21521606221387757, 0.7847839377861224, 'min_leaf'),
	('classes', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, '1', 0.62, 0.5220975529551107, 0.7090240074752127, NULL),
	('classes', 1, 1, 2, 1, 1, false, 'exam <= 61', 'exam <= 61', 46, '0', 0.2608695652173913, 0.156008864456426, 0.4025915352801559, NULL),
	('classes', 1, 1, 3, 2, 2, true, 'exam <= 61 AND major is "law"', 'exam <= 61 AND LOWER(TRIM(major COLLATE "C")) = ''law''', 14, '1', 0.7857142857142857, 0.524107694133997, 0.9242861328730683, 'max_depth'),
	('classes', 1, 1, 4, 2, 2, true, 'exam <= 61 AND major is not "law"', 'exam <= 61 AND (LOWER(TRIM(major COLLATE "C")) != ''law'' OR major IS NULL)', 32, '0', 0.03125, 0.005537860164003122, 0.15744263820012558, 'max_depth'),
	('classes', 1, 1, 5, 1, 1, false, 'exam > 61', '(exam > 61 OR exam IS NULL)', 54, '1', 0.9259259259259259, 0.8244588416140005, 0.9708184722344951, NULL),
	('classes', 1, 1, 6, 5, 2, true, 'exam > 61 AND major is "art"', '(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major COLLATE "C")) = ''art''', 14, '1', 0.7142857142857143, 0.45350915670106806, 0.8827862135542308, 'max_depth'),
	('classes', 1, 1, 7, 5, 2, true, 'exam > 61 AND major is not "art"', '(exam > 61 OR exam IS NULL) AND (LOWER(TRIM(major COLLATE "C")) != ''art'' OR major IS NULL)', 40, '1', 1, 0.9123783988027135, 1, 'pure'),
	('three', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, 'middle', 0.37, 0.2818236053432453, 0.46779470419057084, NULL),
	('three', 1, 1, 2, 1, 1, false, 'exam <= 61', 'exam <= 61', 46, 'low', 0.5652173913043478, 0.4224743369429499, 0.6979073722198005, NULL),
	('three', 1, 1, 3, 2, 2, true, 'exam <= 61 AND major is "law"', 'exam <= 61 AND LOWER(TRIM(major COLLATE "C")) = ''law''', 14, 'middle', 0.8571428571428571, 0.6005862050302965, 0.9599060787285351, 'max_depth'),
	('three', 1, 1, 4, 2, 2, true, 'exam <= 61 AND major is not "law"', 'exam <= 61 AND (LOWER(TRIM(major COLLATE "C")) != ''law'' OR major IS NULL)', 32, 'low', 0.8125, 0.6469084479862404, 0.9111045531043405, 'max_depth'),
	('three', 1, 1, 5, 1, 1, false, 'exam > 61', '(exam > 61 OR exam IS NULL)', 54, 'high', 0.6296296296296297, 0.49627467352266663, 0.7457662480833973, NULL),
	('three', 1, 1, 6, 5, 2, true, 'exam > 61 AND major is one of "art", "math"', '(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major COLLATE "C")) IN (''art'', ''math'')', 27, 'middle', 0.6296296296296297, 0.4422923441210239, 0.784674870390344, 'max_depth'),
	('three', 1, 1, 7, 5, 2, true, 'exam > 61 AND major is "law" (or unseen)', '(exam > 61 OR exam IS NULL) AND ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''math'')) OR major IS NULL)', 27, 'high', 0.9259259259259259, 0.7663040731697686, 0.9794453459390113, 'max_depth'),
	('numbers', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, '2.193899999999994', 2.193899999999994, 2.040028428194448, 2.34777157180554, NULL),
	('numbers', 1, 1, 2, 1, 1, false, 'exam <= 61', 'exam <= 61', 46, '1.5699999999999907', 1.5699999999999907, 1.4195242461021051, 1.7204757538978763, NULL),
	('numbers', 1, 1, 3, 2, 2, true, 'exam <= 61 AND major is "law"', 'exam <= 61 AND LOWER(TRIM(major COLLATE "C")) = ''law''', 14, '2.156428571428559', 2.156428571428559, 2.0077749067459667, 2.3050822361111516, 'max_depth'),
	('numbers', 1, 1, 4, 2, 2, true, 'exam <= 61 AND major is not "law"', 'exam <= 61 AND (LOWER(TRIM(major COLLATE "C")) != ''law'' OR major IS NULL)', 32, '1.313437499999992', 1.313437499999992, 1.1876814023242752, 1.4391935976757089, 'max_depth'),
	('numbers', 1, 1, 5, 1, 1, false, 'exam > 61', '(exam > 61 OR exam IS NULL)', 54, '2.7253703703703676', 2.7253703703703676, 2.5810251285131045, 2.8697156122276306, NULL),
	('numbers', 1, 1, 6, 5, 2, true, 'exam > 61 AND major is one of "art", "math"', '(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major COLLATE "C")) IN (''art'', ''math'')', 27, '2.3507407407407377', 2.3507407407407377, 2.2228948244134914, 2.478586657067984, 'max_depth'),
	('numbers', 1, 1, 7, 5, 2, true, 'exam > 61 AND major is "law" (or unseen)', '(exam > 61 OR exam IS NULL) AND ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''math'')) OR major IS NULL)', 27, '3.0999999999999974', 3.0999999999999974, 2.9349110728932897, 3.265088927106705, 'max_depth'),
	('weighted', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, '1', 0.6173361522198731, 0.5067205650391798, 0.7170001460615955, NULL),
	('weighted', 1, 1, 2, 1, 1, false, 'exam <= 61', 'exam <= 61', 46, '0', 0.3039647577092511, 0.1799153845289997, 0.46504307678847645, NULL),
	('weighted', 1, 1, 3, 2, 2, true, 'exam <= 61 AND major is "law"', 'exam <= 61 AND LOWER(TRIM(major COLLATE "C")) = ''law''', 14, '1', 0.8767123287671234, 0.593570187526129, 0.9719297381081287, 'max_depth'),
	('weighted', 1, 1, 4, 2, 2, true, 'exam <= 61 AND major is not "law"', 'exam <= 61 AND (LOWER(TRIM(major COLLATE "C")) != ''law'' OR major IS NULL)', 32, '0', 0.032467532467532464, 0.004993129832807197, 0.1832726955223498, 'max_depth'),
	('weighted', 1, 1, 5, 1, 1, false, 'exam > 61', '(exam > 61 OR exam IS NULL)', 54, '1', 0.9065040650406504, 0.7809322414891563, 0.9634643786812812, NULL),
	('weighted', 1, 1, 6, 5, 2, true, 'exam > 61 AND major is "art"', '(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major COLLATE "C")) = ''art''', 14, '1', 0.640625, 0.3493440787247952, 0.8554595399954457, 'max_depth'),
	('weighted', 1, 1, 7, 5, 2, true, 'exam > 61 AND major is not "art"', '(exam > 61 OR exam IS NULL) AND (LOWER(TRIM(major COLLATE "C")) != ''art'' OR major IS NULL)', 40, '1', 1, 0.8910793115751863, 1, 'pure'),
	('weighted_numbers', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, '2.162219873150097', 2.162219873150097, 1.9914043237681405, 2.3330354225320535, NULL),
	('weighted_numbers', 1, 1, 2, 1, 1, false, 'exam <= 61', 'exam <= 61', 46, '1.5912775330396447', 1.5912775330396447, 1.4164198290449863, 1.766135237034303, NULL),
	('weighted_numbers', 1, 1, 3, 2, 2, true, 'exam <= 61 AND major is "law"', 'exam <= 61 AND LOWER(TRIM(major COLLATE "C")) = ''law''', 14, '2.1709589041095954', 2.1709589041095954, 2.0256184030264386, 2.316299405192752, 'max_depth'),
	('weighted_numbers', 1, 1, 4, 2, 2, true, 'exam <= 61 AND major is not "law"', 'exam <= 61 AND (LOWER(TRIM(major COLLATE "C")) != ''law'' OR major IS NULL)', 32, '1.316493506493499', 1.316493506493499, 1.1620776997815574, 1.4709093132054407, 'max_depth'),
	('weighted_numbers', 1, 1, 5, 1, 1, false, 'exam > 61', '(exam > 61 OR exam IS NULL)', 54, '2.6890650406503926', 2.6890650406503926, 2.52378514938846, 2.8543449319123253, NULL),
	('weighted_numbers', 1, 1, 6, 5, 2, true, 'exam > 61 AND major is one of "art", "math"', '(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major COLLATE "C")) IN (''art'', ''math'')', 27, '2.333412698412693', 2.333412698412693, 2.1638969570893725, 2.5029284397360136, 'max_depth'),
	('weighted_numbers', 1, 1, 7, 5, 2, true, 'exam > 61 AND major is "law" (or unseen)', '(exam > 61 OR exam IS NULL) AND ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''math'')) OR major IS NULL)', 27, '3.0624999999999774', 3.0624999999999774, 2.8823817178079447, 3.24261828219201, 'max_depth'),
	('counted', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 214, '1', 0.5934579439252337, 0.5265623518518961, 0.6570574247349109, NULL),
	('counted', 1, 1, 2, 1, 1, false, 'exam <= 61', 'exam <= 61', 103, '0', 0.24271844660194175, 0.17015036749176593, 0.3337875178103541, NULL),
	('counted', 1, 1, 3, 2, 2, true, 'exam <= 61 AND major is "law"', 'exam <= 61 AND LOWER(TRIM(major COLLATE "C")) = ''law''', 28, '1', 0.7857142857142857, 0.6046141434627812, 0.8978753966710211, 'max_depth'),
	('counted', 1, 1, 4, 2, 2, true, 'exam <= 61 AND major is not "law"', 'exam <= 61 AND (LOWER(TRIM(major COLLATE "C")) != ''law'' OR major IS NULL)', 75, '0', 0.04, 0.013696064260143935, 0.11112987082403747, 'max_depth'),
	('counted', 1, 1, 5, 1, 1, false, 'exam > 61', '(exam > 61 OR exam IS NULL)', 111, '1', 0.918918918918919, 0.8530540770306423, 0.9567579974154345, NULL),
	('counted', 1, 1, 6, 5, 2, true, 'exam > 61 AND major is "art"', '(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major COLLATE "C")) = ''art''', 31, '1', 0.7096774193548387, 0.5340767066925007, 0.8390419984369939, 'max_depth'),
	('counted', 1, 1, 7, 5, 2, true, 'exam > 61 AND major is not "art"', '(exam > 61 OR exam IS NULL) AND (LOWER(TRIM(major COLLATE "C")) != ''art'' OR major IS NULL)', 80, '1', 1, 0.9541818704644728, 0.9999999999999999, 'pure'),
	('estimates', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, '1', 0.62, 0.5220975529551107, 0.7090240074752127, NULL),
	('estimates', 1, 1, 2, 1, 1, false, 'exam <= 60', 'exam <= 60', 45, '0', 0.44333333333333336, 0.1596490352106652, 0.4103883775313494, NULL),
	('estimates', 1, 1, 3, 2, 2, true, 'exam <= 60 AND major is "law"', 'exam <= 60 AND LOWER(TRIM(major COLLATE "C")) = ''law''', 14, '1', 0.6044170771756978, 0.524107694133997, 0.9242861328730683, 'max_leaves'),
	('estimates', 1, 1, 4, 2, 2, true, 'exam <= 60 AND major is not "law"', 'exam <= 60 AND (LOWER(TRIM(major COLLATE "C")) != ''law'' OR major IS NULL)', 31, '0', 0.370585836114201, 0.005717221525416816, 0.16194105164724906, 'max_leaves'),
	('estimates', 1, 1, 5, 1, 1, true, 'exam > 60', '(exam > 60 OR exam IS NULL)', 55, '1', 0.7645454545454545, 0.8042250541602005, 0.9605418449258196, 'max_leaves'),
	('card', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, '1', 0.62, 0.5220975529551107, 0.7090240074752127, NULL),
	('card', 1, 1, 2, 1, 1, true, 'points <= -10', '(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 THEN 9 ELSE 0 END) <= -10', 31, '0', 0.072647749994, 0.005717221525416816, 0.16194105164724906, NULL),
	('card', 1, 1, 3, 1, 1, true, '-10 < points <= 1', '(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 THEN 9 ELSE 0 END) BETWEEN -9 AND 1', 16, '1', 0.576455241053, 0.44404355834740666, 0.8583535614521796, NULL),
	('card', 1, 1, 4, 1, 1, true, '1 < points <= 9', '(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 THEN 9 ELSE 0 END) BETWEEN 2 AND 9', 26, '1', 0.919977987324, 0.7102409678828635, 0.9599675537638938, NULL),
	('card', 1, 1, 5, 1, 1, true, 'points > 9', '(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 THEN 9 ELSE 0 END) > 9', 27, '1', 0.985378082331, 0.8754449702581328, 0.9999999999999998, NULL),
	('net', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 100, '1', 0.62, 0.5220975529551107, 0.7090240074752127, NULL),
	('net', 1, 1, 2, 1, 1, true, 'cell is one of 0, 8, 12', '(CASE ((CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) IN (0, 8, 12)', 23, '0', 0, 0, 0.14311661845042686, NULL),
	('net', 1, 1, 3, 1, 1, true, 'cell is one of 1, 3, 9, 11', '(CASE ((CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) IN (1, 3, 9, 11)', 18, '0', 0.444444444444, 0.24559518127005633, 0.6628358435795723, NULL),
	('net', 1, 1, 4, 1, 1, true, 'cell is one of 4, 13, 15', '(CASE ((CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) IN (4, 13, 15)', 10, '1', 0.7, 0.39677814746114537, 0.8922087325936989, NULL),
	('net', 1, 1, 5, 1, 1, true, 'cell is 2', '(CASE ((CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) = 2', 8, '1', 0.75, 0.40927543031016883, 0.9285207872478909, NULL),
	('net', 1, 1, 6, 1, 1, true, 'cell is none of 0, 8, 12, 1, 3, 9, 11, 4, 13, 15, 2', '((CASE ((CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) NOT IN (0, 8, 12, 1, 3, 9, 11, 4, 13, 15, 2))', 41, '1', 1, 0.9143324298155681, 0.9999999999999999, NULL);
INSERT INTO public.sqltree_owners VALUES
	('grad', '<folder>/gated_job.toml');
INSERT INTO public.sqltree_plane_marks VALUES
	('marks', 1, 1, 1, 3, 100),
	('marks', 1, 2, 1, 4, 100);
INSERT INTO public.sqltree_plane_weights VALUES
	('marks', 1, 1, 'exam', 0.8587663),
	('marks', 1, 2, 'quiz', 0.1412337);
INSERT INTO public.sqltree_planes VALUES
	('marks', 1, 0.55427426, NULL, '0.008587663e0 * COALESCE(exam, 0) + 0.001412337e0 * COALESCE(quiz, 0) >= 0.55427426e0', 30, 9, 8, 53);
INSERT INTO public.sqltree_predicate_values VALUES
	('classes', 1, 1, 3, 1, 'law', true),
	('classes', 1, 1, 4, 1, 'law', true),
	('classes', 1, 1, 4, 2, 'art', false),
	('classes', 1, 1, 4, 3, 'math', false),
	('classes', 1, 1, 6, 1, 'art', true),
	('classes', 1, 1, 7, 1, 'art', true),
	('classes', 1, 1, 7, 2, 'law', false),
	('classes', 1, 1, 7, 3, 'math', false),
	('three', 1, 1, 3, 1, 'law', true),
	('three', 1, 1, 4, 1, 'law', true),
	('three', 1, 1, 4, 2, 'art', false),
	('three', 1, 1, 4, 3, 'math', false),
	('three', 1, 1, 6, 1, 'art', true),
	('three', 1, 1, 6, 2, 'math', true),
	('three', 1, 1, 7, 1, 'art', true),
	('three', 1, 1, 7, 2, 'math', true),
	('three', 1, 1, 7, 3, 'law', false),
	('numbers', 1, 1, 3, 1, 'law', true),
	('numbers', 1, 1, 4, 1, 'law', true),
	('numbers', 1, 1, 4, 2, 'art', false),
	('numbers', 1, 1, 4, 3, 'math', false),
	('numbers', 1, 1, 6, 1, 'art', true),
	('numbers', 1, 1, 6, 2, 'math', true),
	('numbers', 1, 1, 7, 1, 'art', true),
	('numbers', 1, 1, 7, 2, 'math', true),
	('numbers', 1, 1, 7, 3, 'law', false),
	('weighted', 1, 1, 3, 1, 'law', true),
	('weighted', 1, 1, 4, 1, 'law', true),
	('weighted', 1, 1, 4, 2, 'art', false),
	('weighted', 1, 1, 4, 3, 'math', false),
	('weighted', 1, 1, 6, 1, 'art', true),
	('weighted', 1, 1, 7, 1, 'art', true),
	('weighted', 1, 1, 7, 2, 'law', false),
	('weighted', 1, 1, 7, 3, 'math', false),
	('weighted_numbers', 1, 1, 3, 1, 'law', true),
	('weighted_numbers', 1, 1, 4, 1, 'law', true),
	('weighted_numbers', 1, 1, 4, 2, 'art', false),
	('weighted_numbers', 1, 1, 4, 3, 'math', false),
	('weighted_numbers', 1, 1, 6, 1, 'art', true),
	('weighted_numbers', 1, 1, 6, 2, 'math', true),
	('weighted_numbers', 1, 1, 7, 1, 'art', true),
	('weighted_numbers', 1, 1, 7, 2, 'math', true),
	('weighted_numbers', 1, 1, 7, 3, 'law', false),
	('counted', 1, 1, 3, 1, 'law', true),
	('counted', 1, 1, 4, 1, 'law', true),
	('counted', 1, 1, 4, 2, 'art', false),
	('counted', 1, 1, 4, 3, 'math', false),
	('counted', 1, 1, 6, 1, 'art', true),
	('counted', 1, 1, 7, 1, 'art', true),
	('counted', 1, 1, 7, 2, 'law', false),
	('counted', 1, 1, 7, 3, 'math', false),
	('estimates', 1, 1, 3, 1, 'law', true),
	('estimates', 1, 1, 4, 1, 'law', true),
	('estimates', 1, 1, 4, 2, 'art', false),
	('estimates', 1, 1, 4, 3, 'math', false),
	('net', 1, 1, 2, 1, '0', true),
	('net', 1, 1, 2, 2, '8', true),
	('net', 1, 1, 2, 3, '12', true),
	('net', 1, 1, 3, 1, '1', true),
	('net', 1, 1, 3, 2, '3', true),
	('net', 1, 1, 3, 3, '9', true),
	('net', 1, 1, 3, 4, '11', true),
	('net', 1, 1, 4, 1, '4', true),
	('net', 1, 1, 4, 2, '13', true),
	('net', 1, 1, 4, 3, '15', true),
	('net', 1, 1, 5, 1, '2', true),
	('net', 1, 1, 6, 1, '0', true),
	('net', 1, 1, 6, 2, '8', true),
	('net', 1, 1, 6, 3, '12', true),
	('net', 1, 1, 6, 4, '1', true),
	('net', 1, 1, 6, 5, '3', true),
	('net', 1, 1, 6, 6, '9', true),
	('net', 1, 1, 6, 7, '11', true),
	('net', 1, 1, 6, 8, '4', true),
	('net', 1, 1, 6, 9, '13', true),
	('net', 1, 1, 6, 10, '15', true),
	('net', 1, 1, 6, 11, '2', true);
INSERT INTO public.sqltree_predicates VALUES
	('grad', 1, 1, 2, 3, 'range', NULL, '67', true, false),
	('grad', 1, 1, 3, 3, 'range', '67', NULL, false, false),
	('classes', 1, 1, 2, 3, 'range', NULL, '61', false, false),
	('classes', 1, 1, 3, 2, 'in', NULL, NULL, false, false),
	('classes', 1, 1, 4, 2, 'not in', NULL, NULL, true, false),
	('classes', 1, 1, 5, 3, 'range', '61', NULL, true, false),
	('classes', 1, 1, 6, 2, 'in', NULL, NULL, false, false),
	('classes', 1, 1, 7, 2, 'not in', NULL, NULL, true, false),
	('three', 1, 1, 2, 3, 'range', NULL, '61', false, false),
	('three', 1, 1, 3, 2, 'in', NULL, NULL, false, false),
	('three', 1, 1, 4, 2, 'not in', NULL, NULL, true, false),
	('three', 1, 1, 5, 3, 'range', '61', NULL, true, false),
	('three', 1, 1, 6, 2, 'in', NULL, NULL, false, false),
	('three', 1, 1, 7, 2, 'not in', NULL, NULL, true, false),
	('numbers', 1, 1, 2, 3, 'range', NULL, '61', false, false),
	('numbers', 1, 1, 3, 2, 'in', NULL, NULL, false, false),
	('numbers', 1, 1, 4, 2, 'not in', NULL, NULL, true, false),
	('numbers', 1, 1, 5, 3, 'range', '61', NULL, true, false),
	('numbers', 1, 1, 6, 2, 'in', NULL, NULL, false, false),
	('numbers', 1, 1, 7, 2, 'not in', NULL, NULL, true, false),
	('weighted', 1, 1, 2, 3, 'range', NULL, '61', false, false),
	('weighted', 1, 1, 3, 2, 'in', NULL, NULL, false, false),
	('weighted', 1, 1, 4, 2, 'not in', NULL, NULL, true, false),
	('weighted', 1, 1, 5, 3, 'range', '61', NULL, true, false),
	('weighted', 1, 1, 6, 2, 'in', NULL, NULL, false, false),
	('weighted', 1, 1, 7, 2, 'not in', NULL, NULL, true, false),
	('weighted_numbers', 1, 1, 2, 3, 'range', NULL, '61', false, false),
	('weighted_numbers', 1, 1, 3, 2, 'in', NULL, NULL, false, false),
	('weighted_numbers', 1, 1, 4, 2, 'not in', NULL, NULL, true, false),
	('weighted_numbers', 1, 1, 5, 3, 'range', '61', NULL, true, false),
	('weighted_numbers', 1, 1, 6, 2, 'in', NULL, NULL, false, false),
	('weighted_numbers', 1, 1, 7, 2, 'not in', NULL, NULL, true, false),
	('counted', 1, 1, 2, 3, 'range', NULL, '61', false, false),
	('counted', 1, 1, 3, 2, 'in', NULL, NULL, false, false),
	('counted', 1, 1, 4, 2, 'not in', NULL, NULL, true, false),
	('counted', 1, 1, 5, 3, 'range', '61', NULL, true, false),
	('counted', 1, 1, 6, 2, 'in', NULL, NULL, false, false),
	('counted', 1, 1, 7, 2, 'not in', NULL, NULL, true, false),
	('estimates', 1, 1, 2, 3, 'range', NULL, '60', false, false),
	('estimates', 1, 1, 3, 2, 'in', NULL, NULL, false, false),
	('estimates', 1, 1, 4, 2, 'not in', NULL, NULL, true, false),
	('estimates', 1, 1, 5, 3, 'range', '60', NULL, true, false),
	('card', 1, 1, 2, 10, 'range', NULL, '-10', true, false),
	('card', 1, 1, 3, 10, 'range', '-10', '1', false, false),
	('card', 1, 1, 4, 10, 'range', '1', '9', false, false),
	('card', 1, 1, 5, 10, 'range', '9', NULL, false, false),
	('net', 1, 1, 2, 14, 'in', NULL, NULL, false, false),
	('net', 1, 1, 3, 14, 'in', NULL, NULL, false, false),
	('net', 1, 1, 4, 14, 'in', NULL, NULL, false, false),
	('net', 1, 1, 5, 14, 'in', NULL, NULL, false, false),
	('net', 1, 1, 6, 14, 'not in', NULL, NULL, true, false);
INSERT INTO public.sqltree_promotions VALUES
	('grad', 1, '2027-01-04 18:28:02'),
	('popularity', 1, '2027-01-04 18:28:03'),
	('classes', 1, '2027-01-04 18:28:03'),
	('three', 1, '2027-01-04 18:28:03'),
	('numbers', 1, '2027-01-04 18:28:04'),
	('weighted', 1, '2027-01-04 18:28:04'),
	('weighted_numbers', 1, '2027-01-04 18:28:04'),
	('counted', 1, '2027-01-04 18:28:05'),
	('estimates', 1, '2027-01-04 18:28:05'),
	('card', 1, '2027-01-04 18:28:05'),
	('net', 1, '2027-01-04 18:28:06'),
	('marks', 1, '2027-01-04 18:28:06');
INSERT INTO public.sqltree_run_steps VALUES
	('grad', 1, 1, 'train', '2027-01-04 18:28:02', '2027-01-04 18:28:02', 'done', 'grad@1: 2 leaves from 24 rows
Warning: exam: likely leak: it nearly gives the target away; consider --exclude'),
	('grad', 1, 2, 'test', '2027-01-04 18:28:02', '2027-01-04 18:28:02', 'done', '24 rows; AUC 1.000; --min-auc 0.6 passed: it is 1.000; --min-rows 24 passed: it is 24'),
	('grad', 1, 3, 'promote', '2027-01-04 18:28:02', '2027-01-04 18:28:02', 'done', 'grad@1 is current.'),
	('grad', 1, 4, 'score', '2027-01-04 18:28:02', '2027-01-04 18:28:02', 'done', 'Scored 24 rows with grad@1 into job_scores.');
INSERT INTO public.sqltree_runs VALUES
	('grad', 1, '<folder>/gated_job.toml', '2027-01-04 18:28:02', '2027-01-04 18:28:02', 'done', 1, NULL);
INSERT INTO public.sqltree_scoring_views VALUES
	('classes', 1, 1, '<database>', 'classes_live', 'freshman', 'id', NULL),
	('three', 1, 1, '<database>', 'three_live', 'freshman', 'id', NULL),
	('numbers', 1, 1, '<database>', 'numbers_live', 'freshman', 'id', NULL),
	('weighted', 1, 1, '<database>', 'weighted_live', 'freshman', 'id', NULL),
	('weighted_numbers', 1, 1, '<database>', 'weighted_numbers_live', 'freshman', 'id', NULL),
	('counted', 1, 1, '<database>', 'counted_live', 'freshman', 'id', NULL),
	('estimates', 1, 1, '<database>', 'estimates_live', 'freshman', 'id', NULL),
	('card', 1, 1, '<database>', 'card_live', 'freshman', 'id', NULL),
	('net', 1, 1, '<database>', 'net_live', 'freshman', 'id', NULL),
	('marks', 1, 1, '<database>', 'marks_live', 'freshman', 'id', NULL);
INSERT INTO public.sqltree_settings VALUES
	('grad', 1, 'algorithm', 'chi2'),
	('grad', 1, 'max_depth', '1'),
	('grad', 1, 'min_leaf', '1'),
	('grad', 1, 'min_split', '2'),
	('grad', 1, 'max_bins', '1024'),
	('grad', 1, 'complete_cases', 'false'),
	('grad', 1, 'seed', '1'),
	('grad', 1, 'significance', '0.9'),
	('grad', 1, 'sampling_error', '1'),
	('grad', 1, 'error_at', 'node'),
	('grad', 1, 'one_sided', 'false'),
	('grad', 1, 'permutations', '0'),
	('popularity', 1, 'algorithm', 'gain-ratio'),
	('popularity', 1, 'max_depth', '200'),
	('popularity', 1, 'min_leaf', '20'),
	('popularity', 1, 'min_split', '10'),
	('popularity', 1, 'max_bins', '1024'),
	('popularity', 1, 'complete_cases', 'false'),
	('popularity', 1, 'seed', '1'),
	('popularity', 1, 'item', 'college'),
	('popularity', 1, 'time', 'yr'),
	('popularity', 1, 'value', 'score'),
	('popularity', 1, 'by', ''),
	('popularity', 1, 'forecast', '2006'),
	('popularity', 1, 'window', '3'),
	('classes', 1, 'algorithm', 'chi2'),
	('classes', 1, 'max_depth', '2'),
	('classes', 1, 'min_leaf', '8'),
	('classes', 1, 'min_split', '2'),
	('classes', 1, 'max_bins', '1024'),
	('classes', 1, 'complete_cases', 'false'),
	('classes', 1, 'seed', '1'),
	('classes', 1, 'significance', '0.9'),
	('classes', 1, 'sampling_error', '1.0'),
	('classes', 1, 'error_at', 'node'),
	('classes', 1, 'one_sided', 'false'),
	('classes', 1, 'permutations', '0'),
	('three', 1, 'algorithm', 'chi2'),
	('three', 1, 'max_depth', '2'),
	('three', 1, 'min_leaf', '8'),
	('three', 1, 'min_split', '2'),
	('three', 1, 'max_bins', '1024'),
	('three', 1, 'complete_cases', 'false'),
	('three', 1, 'seed', '1'),
	('three', 1, 'significance', '0.9'),
	('three', 1, 'sampling_error', '1.0'),
	('three', 1, 'error_at', 'node'),
	('three', 1, 'one_sided', 'false'),
	('three', 1, 'permutations', '0'),
	('numbers', 1, 'algorithm', 'chi2'),
	('numbers', 1, 'max_depth', '2'),
	('numbers', 1, 'min_leaf', '8'),
	('numbers', 1, 'min_split', '2'),
	('numbers', 1, 'max_bins', '1024'),
	('numbers', 1, 'complete_cases', 'false'),
	('numbers', 1, 'seed', '1'),
	('numbers', 1, 'significance', '0.9'),
	('numbers', 1, 'sampling_error', '1.0'),
	('numbers', 1, 'error_at', 'node'),
	('numbers', 1, 'one_sided', 'false'),
	('numbers', 1, 'permutations', '0'),
	('weighted', 1, 'algorithm', 'chi2'),
	('weighted', 1, 'max_depth', '2'),
	('weighted', 1, 'min_leaf', '8'),
	('weighted', 1, 'min_split', '2'),
	('weighted', 1, 'max_bins', '1024'),
	('weighted', 1, 'complete_cases', 'false'),
	('weighted', 1, 'seed', '1'),
	('weighted', 1, 'significance', '0.9'),
	('weighted', 1, 'sampling_error', '1.0'),
	('weighted', 1, 'error_at', 'node'),
	('weighted', 1, 'one_sided', 'false'),
	('weighted', 1, 'permutations', '0'),
	('weighted', 1, 'row_weight', 'weight'),
	('weighted_numbers', 1, 'algorithm', 'chi2'),
	('weighted_numbers', 1, 'max_depth', '2'),
	('weighted_numbers', 1, 'min_leaf', '8'),
	('weighted_numbers', 1, 'min_split', '2'),
	('weighted_numbers', 1, 'max_bins', '1024'),
	('weighted_numbers', 1, 'complete_cases', 'false'),
	('weighted_numbers', 1, 'seed', '1'),
	('weighted_numbers', 1, 'significance', '0.9'),
	('weighted_numbers', 1, 'sampling_error', '1.0'),
	('weighted_numbers', 1, 'error_at', 'node'),
	('weighted_numbers', 1, 'one_sided', 'false'),
	('weighted_numbers', 1, 'permutations', '0'),
	('weighted_numbers', 1, 'row_weight', 'weight'),
	('counted', 1, 'algorithm', 'chi2'),
	('counted', 1, 'max_depth', '2'),
	('counted', 1, 'min_leaf', '8'),
	('counted', 1, 'min_split', '2'),
	('counted', 1, 'max_bins', '1024'),
	('counted', 1, 'complete_cases', 'false'),
	('counted', 1, 'seed', '1'),
	('counted', 1, 'significance', '0.9'),
	('counted', 1, 'sampling_error', '1.0'),
	('counted', 1, 'error_at', 'node'),
	('counted', 1, 'one_sided', 'false'),
	('counted', 1, 'permutations', '0'),
	('counted', 1, 'row_count', 'copies'),
	('estimates', 1, 'algorithm', 'best-first'),
	('estimates', 1, 'max_depth', '200'),
	('estimates', 1, 'min_leaf', '8'),
	('estimates', 1, 'min_split', '2'),
	('estimates', 1, 'max_bins', '20'),
	('estimates', 1, 'max_leaves', '3'),
	('estimates', 1, 'complete_cases', 'false'),
	('estimates', 1, 'seed', '1'),
	('card', 1, 'algorithm', 'scorecard'),
	('card', 1, 'min_leaf', '8'),
	('card', 1, 'max_bins', '20'),
	('card', 1, 'max_rules', '3'),
	('card', 1, 'complete_cases', 'false'),
	('card', 1, 'seed', '1'),
	('card', 1, 'significance', '0.99'),
	('net', 1, 'algorithm', 'network'),
	('net', 1, 'theory', 'theory.toml'),
	('marks', 1, 'margin', '0.1');
INSERT INTO public.sqltree_term_values VALUES
	('card', 1, 10, 2, 1, 'law', true),
	('net', 1, 10, 1, 1, 'law', true),
	('net', 1, 10, 2, 1, 'math', true),
	('net', 1, 10, 3, 1, 'art', true),
	('net', 1, 10, 3, 2, 'law', true),
	('net', 1, 10, 3, 3, 'math', true),
	('net', 1, 14, 1, 1, '1', true),
	('net', 1, 14, 2, 1, '2', true),
	('net', 1, 14, 3, 1, '3', true),
	('net', 1, 14, 4, 1, '1', true),
	('net', 1, 14, 5, 1, '2', true),
	('net', 1, 14, 6, 1, '3', true);
INSERT INTO public.sqltree_terms VALUES
	('card', 1, 10, 1, -10, 45, 'exam <= 60', 'exam <= 60', 3, 'range', NULL, '60', false),
	('card', 1, 10, 2, 11, 41, 'major is "law"', 'LOWER(TRIM(major COLLATE "C")) = ''law''', 2, 'in', NULL, NULL, false),
	('card', 1, 10, 3, 9, 47, 'exam > 65', 'exam > 65', 3, 'range', '65', NULL, false),
	('net', 1, 10, 1, 1, 0, 'major is "law"', 'LOWER(TRIM(major COLLATE "C")) = ''law''', 2, 'in', NULL, NULL, false),
	('net', 1, 10, 2, 2, 0, 'major is "math"', 'LOWER(TRIM(major COLLATE "C")) = ''math''', 2, 'in', NULL, NULL, false),
	('net', 1, 10, 3, 3, 0, 'major is none of "art", "law", "math" (or missing)', '((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL)', 2, 'not in', NULL, NULL, true),
	('net', 1, 11, 1, -6, 0, 'exam is not missing', 'exam IS NOT NULL', 3, 'not in', NULL, NULL, false),
	('net', 1, 11, 2, 1, 0, 'exam > 40', 'exam > 40', 3, 'range', '40', NULL, false),
	('net', 1, 11, 3, 2, 0, 'exam > 45', 'exam > 45', 3, 'range', '45', NULL, false),
	('net', 1, 11, 4, 1, 0, 'exam > 50', 'exam > 50', 3, 'range', '50', NULL, false),
	('net', 1, 11, 5, 2, 0, 'exam > 60', 'exam > 60', 3, 'range', '60', NULL, false),
	('net', 1, 11, 6, 2, 0, 'exam > 70', 'exam > 70', 3, 'range', '70', NULL, false),
	('net', 1, 11, 7, 1, 0, 'exam > 75', 'exam > 75', 3, 'range', '75', NULL, false),
	('net', 1, 11, 8, 1, 0, 'exam > 80', 'exam > 80', 3, 'range', '80', NULL, false),
	('net', 1, 11, 9, 2, 0, 'exam > 90', 'exam > 90', 3, 'range', '90', NULL, false),
	('net', 1, 11, 10, -6, 0, 'quiz is not missing', 'quiz IS NOT NULL', 4, 'not in', NULL, NULL, false),
	('net', 1, 11, 11, 1, 0, 'quiz > 30', 'quiz > 30', 4, 'range', '30', NULL, false),
	('net', 1, 11, 12, 2, 0, 'quiz > 40', 'quiz > 40', 4, 'range', '40', NULL, false),
	('net', 1, 11, 13, 2, 0, 'quiz > 55', 'quiz > 55', 4, 'range', '55', NULL, false),
	('net', 1, 11, 14, 1, 0, 'quiz > 60', 'quiz > 60', 4, 'range', '60', NULL, false),
	('net', 1, 11, 15, 2, 0, 'quiz > 70', 'quiz > 70', 4, 'range', '70', NULL, false),
	('net', 1, 11, 16, 1, 0, 'quiz > 75', 'quiz > 75', 4, 'range', '75', NULL, false),
	('net', 1, 11, 17, 1, 0, 'quiz > 80', 'quiz > 80', 4, 'range', '80', NULL, false),
	('net', 1, 11, 18, 2, 0, 'quiz > 95', 'quiz > 95', 4, 'range', '95', NULL, false),
	('net', 1, 12, 1, 1, 0, 'exam is not missing', 'exam IS NOT NULL', 3, 'not in', NULL, NULL, false),
	('net', 1, 12, 2, 1, 0, 'quiz is not missing', 'quiz IS NOT NULL', 4, 'not in', NULL, NULL, false),
	('net', 1, 13, 1, 1, 0, 'marks score > -5', '(CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) > -5', 11, 'range', '-5', NULL, false),
	('net', 1, 13, 2, 1, 0, 'marks score > 4', '(CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) > 4', 11, 'range', '4', NULL, false),
	('net', 1, 13, 3, 2, 0, 'marks answers <= 0', '(CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) <= 0', 12, 'range', NULL, '0', false),
	('net', 1, 14, 1, 4, 0, 'field level is 1', '(CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) = 1', 10, 'in', NULL, NULL, false),
	('net', 1, 14, 2, 8, 0, 'field level is 2', '(CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) = 2', 10, 'in', NULL, NULL, false),
	('net', 1, 14, 3, 12, 0, 'field level is 3', '(CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major COLLATE "C")) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major COLLATE "C")) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) = 3', 10, 'in', NULL, NULL, false),
	('net', 1, 14, 4, 1, 0, 'marks level is 1', '(CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) = 1', 13, 'in', NULL, NULL, false),
	('net', 1, 14, 5, 2, 0, 'marks level is 2', '(CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) = 2', 13, 'in', NULL, NULL, false),
	('net', 1, 14, 6, 3, 0, 'marks level is 3', '(CASE ((CASE WHEN exam IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN exam > 90 THEN 12 WHEN exam > 80 THEN 10 WHEN exam > 75 THEN 9 WHEN exam > 70 THEN 8 WHEN exam > 60 THEN 6 WHEN exam > 50 THEN 4 WHEN exam > 45 THEN 3 WHEN exam > 40 THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN -6 ELSE 0 END + CASE WHEN quiz > 95 THEN 12 WHEN quiz > 80 THEN 10 WHEN quiz > 75 THEN 9 WHEN quiz > 70 THEN 8 WHEN quiz > 60 THEN 6 WHEN quiz > 55 THEN 5 WHEN quiz > 40 THEN 3 WHEN quiz > 30 THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) = 3', 13, 'in', NULL, NULL, false);
INSERT INTO public.sqltree_test_classes VALUES
	('grad', 1, 1, 0, '0'),
	('grad', 1, 1, 1, '1'),
	('classes', 1, 1, 0, '0'),
	('classes', 1, 1, 1, '1'),
	('three', 1, 1, 0, 'high'),
	('three', 1, 1, 1, 'low'),
	('three', 1, 1, 2, 'middle'),
	('numbers', 1, 1, 0, 'any number'),
	('weighted', 1, 1, 0, '0'),
	('weighted', 1, 1, 1, '1'),
	('weighted_numbers', 1, 1, 0, 'any number'),
	('counted', 1, 1, 0, '0'),
	('counted', 1, 1, 1, '1'),
	('estimates', 1, 1, 0, '0'),
	('estimates', 1, 1, 1, '1'),
	('card', 1, 1, 0, '0'),
	('card', 1, 1, 1, '1'),
	('net', 1, 1, 0, '0'),
	('net', 1, 1, 1, '1'),
	('marks', 1, 1, 0, '0'),
	('marks', 1, 1, 1, '1');
INSERT INTO public.sqltree_test_counts VALUES
	('grad', 1, 1, 2, 0, 12),
	('grad', 1, 1, 2, 1, 0),
	('grad', 1, 1, 3, 0, 0),
	('grad', 1, 1, 3, 1, 12),
	('classes', 1, 1, 3, 0, 3),
	('classes', 1, 1, 3, 1, 11),
	('classes', 1, 1, 4, 0, 26),
	('classes', 1, 1, 4, 1, 1),
	('classes', 1, 1, 6, 0, 4),
	('classes', 1, 1, 6, 1, 10),
	('classes', 1, 1, 7, 0, 0),
	('classes', 1, 1, 7, 1, 35),
	('three', 1, 1, 3, 0, 2),
	('three', 1, 1, 3, 1, 0),
	('three', 1, 1, 3, 2, 12),
	('three', 1, 1, 4, 0, 0),
	('three', 1, 1, 4, 1, 22),
	('three', 1, 1, 4, 2, 5),
	('three', 1, 1, 6, 0, 9),
	('three', 1, 1, 6, 1, 1),
	('three', 1, 1, 6, 2, 16),
	('three', 1, 1, 7, 0, 21),
	('three', 1, 1, 7, 1, 0),
	('three', 1, 1, 7, 2, 2),
	('numbers', 1, 1, 3, 0, 14),
	('numbers', 1, 1, 4, 0, 27),
	('numbers', 1, 1, 6, 0, 26),
	('numbers', 1, 1, 7, 0, 23),
	('weighted', 1, 1, 3, 0, 3),
	('weighted', 1, 1, 3, 1, 11),
	('weighted', 1, 1, 4, 0, 26),
	('weighted', 1, 1, 4, 1, 1),
	('weighted', 1, 1, 6, 0, 4),
	('weighted', 1, 1, 6, 1, 10),
	('weighted', 1, 1, 7, 0, 0),
	('weighted', 1, 1, 7, 1, 35),
	('weighted_numbers', 1, 1, 3, 0, 14),
	('weighted_numbers', 1, 1, 4, 0, 27),
	('weighted_numbers', 1, 1, 6, 0, 26),
	('weighted_numbers', 1, 1, 7, 0, 23),
	('counted', 1, 1, 3, 0, 6),
	('counted', 1, 1, 3, 1, 22),
	('counted', 1, 1, 4, 0, 58),
	('counted', 1, 1, 4, 1, 3),
	('counted', 1, 1, 6, 0, 9),
	('counted', 1, 1, 6, 1, 22),
	('counted', 1, 1, 7, 0, 0),
	('counted', 1, 1, 7, 1, 72),
	('estimates', 1, 1, 3, 0, 3),
	('estimates', 1, 1, 3, 1, 11),
	('estimates', 1, 1, 4, 0, 25),
	('estimates', 1, 1, 4, 1, 1),
	('estimates', 1, 1, 5, 0, 5),
	('estimates', 1, 1, 5, 1, 45),
	('card', 1, 1, 2, 0, 25),
	('card', 1, 1, 2, 1, 1),
	('card', 1, 1, 3, 0, 5),
	('card', 1, 1, 3, 1, 11),
	('card', 1, 1, 4, 0, 3),
	('card', 1, 1, 4, 1, 22),
	('card', 1, 1, 5, 0, 0),
	('card', 1, 1, 5, 1, 23),
	('net', 1, 1, 2, 0, 21),
	('net', 1, 1, 2, 1, 0),
	('net', 1, 1, 3, 0, 7),
	('net', 1, 1, 3, 1, 7),
	('net', 1, 1, 4, 0, 3),
	('net', 1, 1, 4, 1, 7),
	('net', 1, 1, 5, 0, 2),
	('net', 1, 1, 5, 1, 6),
	('net', 1, 1, 6, 0, 0),
	('net', 1, 1, 6, 1, 37),
	('marks', 1, 1, 0, 0, 25),
	('marks', 1, 1, 0, 1, 9),
	('marks', 1, 1, 1, 0, 8),
	('marks', 1, 1, 1, 1, 48);
INSERT INTO public.sqltree_test_errors VALUES
	('numbers', 1, 1, 0.346776052107903, 0.2892562646972362, 2.200800797325097, 2.1843333333333335, 0.7818234047907114),
	('weighted_numbers', 1, 1, 0.35550913443279125, 0.2992104943056497, 2.178900905311611, 2.1583571428571426, 0.7677860345771232);
INSERT INTO public.sqltree_test_group_counts VALUES
	('classes', 1, 1, 1, 4, 0, 15),
	('classes', 1, 1, 1, 4, 1, 0),
	('classes', 1, 1, 1, 6, 0, 4),
	('classes', 1, 1, 1, 6, 1, 10),
	('classes', 1, 1, 2, 3, 0, 3),
	('classes', 1, 1, 2, 3, 1, 11),
	('classes', 1, 1, 2, 7, 0, 0),
	('classes', 1, 1, 2, 7, 1, 23),
	('classes', 1, 1, 3, 4, 0, 11),
	('classes', 1, 1, 3, 4, 1, 1),
	('classes', 1, 1, 3, 7, 0, 0),
	('classes', 1, 1, 3, 7, 1, 12),
	('weighted_numbers', 1, 1, 1, 4, 0, 15),
	('weighted_numbers', 1, 1, 1, 6, 0, 14),
	('weighted_numbers', 1, 1, 2, 3, 0, 14),
	('weighted_numbers', 1, 1, 2, 7, 0, 23),
	('weighted_numbers', 1, 1, 3, 4, 0, 12),
	('weighted_numbers', 1, 1, 3, 6, 0, 12);
INSERT INTO public.sqltree_test_groups VALUES
	('classes', 1, 1, 1, 'major', 'art'),
	('classes', 1, 1, 2, 'major', 'law'),
	('classes', 1, 1, 3, 'major', 'math'),
	('weighted_numbers', 1, 1, 1, 'major', 'art'),
	('weighted_numbers', 1, 1, 2, 'major', 'law'),
	('weighted_numbers', 1, 1, 3, 'major', 'math');
INSERT INTO public.sqltree_test_leaves VALUES
	('grad', 1, 1, 2, 12, 0, 1, false),
	('grad', 1, 1, 3, 12, 1, 1, false),
	('classes', 1, 1, 3, 14, 0.7857142857142857, 1, false),
	('classes', 1, 1, 4, 27, 0.037037037037037035, 1, false),
	('classes', 1, 1, 6, 14, 0.7142857142857143, 1, false),
	('classes', 1, 1, 7, 35, 1, 1, false),
	('three', 1, 1, 3, 14, 0.8571428571428571, 1, false),
	('three', 1, 1, 4, 27, 0.8148148148148148, 0.9818538378862719, false),
	('three', 1, 1, 6, 26, 0.6153846153846154, 0.914825398893444, false),
	('three', 1, 1, 7, 23, 0.9130434782608695, 1, false),
	('numbers', 1, 1, 3, 14, 2.1564285714285716, 0.999999999999899, false),
	('numbers', 1, 1, 4, 27, 1.2985185185185184, 0.8736951912513367, false),
	('numbers', 1, 1, 6, 26, 2.361923076923077, 0.9004466932449464, false),
	('numbers', 1, 1, 7, 23, 3.0404347826086955, 0.6161900577593322, false),
	('weighted', 1, 1, 3, 14, 0.8767123287671234, 1, false),
	('weighted', 1, 1, 4, 27, 0.03968253968253968, 1, false),
	('weighted', 1, 1, 6, 14, 0.640625, 1, false),
	('weighted', 1, 1, 7, 35, 1, 1, false),
	('weighted_numbers', 1, 1, 3, 14, 2.170958904109589, 0.9999999999999473, false),
	('weighted_numbers', 1, 1, 4, 27, 1.2774603174603174, 0.7322516249196769, false),
	('weighted_numbers', 1, 1, 6, 26, 2.351949152542373, 0.8748302276743306, false),
	('weighted_numbers', 1, 1, 7, 23, 3.0052427184466017, 0.654879060769278, false),
	('counted', 1, 1, 3, 28, 0.7857142857142857, 1, false),
	('counted', 1, 1, 4, 61, 0.04918032786885246, 1, false),
	('counted', 1, 1, 6, 31, 0.7096774193548387, 1, false),
	('counted', 1, 1, 7, 72, 1, 1, false),
	('estimates', 1, 1, 3, 14, 0.7857142857142857, 1, false),
	('estimates', 1, 1, 4, 26, 0.038461538461538464, 1, false),
	('estimates', 1, 1, 5, 50, 0.9, 1, false),
	('card', 1, 1, 2, 26, 0.038461538461538464, 1, false),
	('card', 1, 1, 3, 16, 0.6875, 1, false),
	('card', 1, 1, 4, 25, 0.88, 1, false),
	('card', 1, 1, 5, 23, 1, 1, false),
	('net', 1, 1, 2, 21, 0, 1, false),
	('net', 1, 1, 3, 14, 0.5, 0.7547247220766858, false),
	('net', 1, 1, 4, 10, 0.7, 1, false),
	('net', 1, 1, 5, 8, 0.75, 1, false),
	('net', 1, 1, 6, 37, 1, 1, false);
INSERT INTO public.sqltree_test_lists VALUES
	('classes', 1, 1, 10, true);
INSERT INTO public.sqltree_test_overlaps VALUES
	('grad', 1, 1, 24),
	('classes', 1, 1, 90),
	('three', 1, 1, 90),
	('numbers', 1, 1, 90),
	('weighted', 1, 1, 90),
	('weighted_numbers', 1, 1, 90),
	('counted', 1, 1, 192),
	('estimates', 1, 1, 90),
	('card', 1, 1, 90),
	('net', 1, 1, 90),
	('marks', 1, 1, 90);
INSERT INTO public.sqltree_test_sums VALUES
	('numbers', 1, 1, 0, 3, 0, 14, 14, 2.1564285714285716, 0.24809580934035325, 0.21540816326530268),
	('numbers', 1, 1, 0, 4, 0, 27, 27, 1.2985185185185184, 0.3577781611837528, 0.30149305555555467),
	('numbers', 1, 1, 0, 6, 0, 26, 26, 2.361923076923077, 0.31791410584971663, 0.25411680911680967),
	('numbers', 1, 1, 0, 7, 0, 23, 23, 3.0404347826086955, 0.4057358131771436, 0.35956521739130404),
	('weighted', 1, 1, 0, 3, 0, 1.125, 0.515625, 0, 0, 0),
	('weighted', 1, 1, 0, 3, 1, 8, 6.6875, 0, 0, 0),
	('weighted', 1, 1, 0, 4, 0, 15.125, 11.140625, 0, 0, 0),
	('weighted', 1, 1, 0, 4, 1, 0.625, 0.390625, 0, 0, 0),
	('weighted', 1, 1, 0, 6, 0, 2.875, 2.453125, 0, 0, 0),
	('weighted', 1, 1, 0, 6, 1, 5.125, 3.765625, 0, 0, 0),
	('weighted', 1, 1, 0, 7, 0, 0, 0, 0, 0, 0),
	('weighted', 1, 1, 0, 7, 1, 19.625, 14.234375, 0, 0, 0),
	('weighted_numbers', 1, 1, 0, 3, 0, 9.125, 7.203125, 2.170958904109589, 0.2134912938686333, 0.18591855882905062),
	('weighted_numbers', 1, 1, 0, 4, 0, 15.75, 11.53125, 1.2774603174603174, 0.38544333680271803, 0.34106988249845216),
	('weighted_numbers', 1, 1, 0, 6, 0, 14.75, 11.09375, 2.351949152542373, 0.3629569206229513, 0.2956698950766753),
	('weighted_numbers', 1, 1, 0, 7, 0, 12.875, 9.359375, 3.0052427184466017, 0.3806046407284944, 0.3323543689320342),
	('weighted_numbers', 1, 1, 1, 4, 0, 9.375, 7.265625, 1.1985333333333332, 0.35771755462779414, 0.3301367965367929),
	('weighted_numbers', 1, 1, 1, 6, 0, 8, 6.21875, 2.1715625, 0.2938070090956817, 0.2632390873015866),
	('weighted_numbers', 1, 1, 2, 3, 0, 9.125, 7.203125, 2.170958904109589, 0.2134912938686333, 0.18591855882905062),
	('weighted_numbers', 1, 1, 2, 7, 0, 12.875, 9.359375, 3.0052427184466017, 0.3806046407284944, 0.3323543689320342),
	('weighted_numbers', 1, 1, 3, 4, 0, 6.375, 4.265625, 1.393529411764706, 0.39526523003690134, 0.3571479500891276),
	('weighted_numbers', 1, 1, 3, 6, 0, 6.75, 4.875, 2.5657407407407407, 0.3182626556318251, 0.33410640799529884);
INSERT INTO public.sqltree_tests VALUES
	('grad', 1, 1, '2027-01-04 18:28:02', 'student', NULL, 24, 0, 1, 1, 0.5, 0.5, 0),
	('classes', 1, 1, '2027-01-04 18:28:03', 'freshman', 'id>10', 90, 0, 0.9111111111111111, 0.9540138224348751, 0.6315972222222223, 0.6333333333333333, 0),
	('three', 1, 1, '2027-01-04 18:28:03', 'freshman', 'id>10', 90, 0, 0.7888888888888889, 0.8977975863844101, 0.390406378600823, 0.3888888888888889, 0),
	('numbers', 1, 1, '2027-01-04 18:28:04', 'freshman', 'id>10', 90, 0, 0, NULL, 0, 0, 0),
	('weighted', 1, 1, '2027-01-04 18:28:04', 'freshman', 'id>10', 90, 0, 0.9119047619047619, 0.9610535849795598, 0.6335497835497835, 0.6357142857142857, 0),
	('weighted_numbers', 1, 1, '2027-01-04 18:28:05', 'freshman', 'id>10', 90, 0, 0, NULL, 0, 0, 0),
	('counted', 1, 1, '2027-01-04 18:28:05', 'freshman', 'id>10', 192, 0, 0.90625, 0.9506158627834695, 0.616875, 0.6197916666666666, 0),
	('estimates', 1, 1, '2027-01-04 18:28:05', 'freshman', 'id>10', 90, 0, 0.9, 0.8912812333864966, 0.6258260394077969, 0.6333333333333333, 0),
	('card', 1, 1, '2027-01-04 18:28:06', 'freshman', 'id>10', 90, 0, 0.9, 0.9393939393939394, 0.6308363437044999, 0.6333333333333333, 0),
	('net', 1, 1, '2027-01-04 18:28:06', 'freshman', 'id>10', 90, 0, 0.8666666666666667, 0.9521531100478469, 0.6246913580246222, 0.6333333333333333, 0),
	('marks', 1, 1, '2027-01-04 18:28:06', 'freshman', 'id>10', 90, 0, 0.8111111111111111, 0.8814460393407761, 0.6277987950119097, 0.6333333333333333, 0);
INSERT INTO public.sqltree_trees VALUES
	('popularity', 1, 1, 'all');
INSERT INTO public.sqltree_value_counts VALUES
	('classes', 1, 2, 1, 'art', 32),
	('classes', 1, 2, 2, 'law', 41),
	('classes', 1, 2, 3, 'math', 27),
	('three', 1, 2, 1, 'art', 32),
	('three', 1, 2, 2, 'law', 41),
	('three', 1, 2, 3, 'math', 27),
	('numbers', 1, 2, 1, 'art', 32),
	('numbers', 1, 2, 2, 'law', 41),
	('numbers', 1, 2, 3, 'math', 27),
	('weighted', 1, 2, 1, 'art', 32),
	('weighted', 1, 2, 2, 'law', 41),
	('weighted', 1, 2, 3, 'math', 27),
	('weighted_numbers', 1, 2, 1, 'art', 32),
	('weighted_numbers', 1, 2, 2, 'law', 41),
	('weighted_numbers', 1, 2, 3, 'math', 27),
	('counted', 1, 2, 1, 'art', 71),
	('counted', 1, 2, 2, 'law', 86),
	('counted', 1, 2, 3, 'math', 57),
	('estimates', 1, 2, 1, 'art', 32),
	('estimates', 1, 2, 2, 'law', 41),
	('estimates', 1, 2, 3, 'math', 27),
	('card', 1, 2, 1, 'art', 32),
	('card', 1, 2, 2, 'law', 41),
	('card', 1, 2, 3, 'math', 27),
	('net', 1, 2, 1, 'art', 32),
	('net', 1, 2, 2, 'law', 41),
	('net', 1, 2, 3, 'math', 27);
INSERT INTO public.sqltree_versions VALUES
	('grad', 1, 'tree', '2027-01-04 18:28:02', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'student', NULL, 24, 0, 0, '1', false),
	('popularity', 1, 'popularity', '2027-01-04 18:28:03', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'passing', NULL, 8, 0, 0, '1', false),
	('classes', 1, 'tree', '2027-01-04 18:28:03', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, '1', false),
	('three', 1, 'tree', '2027-01-04 18:28:03', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, NULL, false),
	('numbers', 1, 'regression', '2027-01-04 18:28:03', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, NULL, false),
	('weighted', 1, 'tree', '2027-01-04 18:28:04', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, '1', false),
	('weighted_numbers', 1, 'regression', '2027-01-04 18:28:04', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, NULL, false),
	('counted', 1, 'tree', '2027-01-04 18:28:05', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 214, 0, 0, '1', false),
	('estimates', 1, 'tree', '2027-01-04 18:28:05', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, '1', false),
	('card', 1, 'scorecard', '2027-01-04 18:28:05', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, '1', false),
	('net', 1, 'network', '2027-01-04 18:28:06', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, '1', false),
	('marks', 1, 'plane', '2027-01-04 18:28:06', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'freshman', NULL, 100, 0, 0, '1', false);
INSERT INTO public.student VALUES
	(1, 'law', 69, 66, 1),
	(2, 'art', 67, 81, 0),
	(3, 'law', 89, 34, 1),
	(4, 'art', 48, 37, 0),
	(5, 'law', 80, 78, 1),
	(6, 'art', 54, 60, 0),
	(7, 'law', 85, 54, 1),
	(8, 'art', 65, 43, 0),
	(9, 'law', 68, 61, 1),
	(10, 'art', 40, 87, 0),
	(11, 'law', 91, 54, 1),
	(12, 'art', 53, 68, 0),
	(13, 'law', 89, 79, 1),
	(14, 'art', 40, 74, 0),
	(15, 'law', 79, 47, 1),
	(16, 'art', 63, 81, 0),
	(17, 'law', 72, 67, 1),
	(18, 'art', 43, 87, 0),
	(19, 'law', 75, 31, 1),
	(20, 'art', 40, 31, 0),
	(21, 'law', 85, 64, 1),
	(22, 'art', 40, 86, 0),
	(23, 'law', 77, 73, 1),
	(24, 'art', 46, 57, 0);
INSERT INTO public.term VALUES
	(1, 19951),
	(2, 19951),
	(3, 19951),
	(4, 19951),
	(5, 19951),
	(6, 19951),
	(7, 19951),
	(8, 19951),
	(9, 19951),
	(10, 19951),
	(11, 19951),
	(12, 19951),
	(13, 19951),
	(14, 19951),
	(15, 19951),
	(16, 19951),
	(17, 19951),
	(18, 19951),
	(19, 19951),
	(20, 19951),
	(21, 19951),
	(22, 19951),
	(23, 19951),
	(24, 19951),
	(1, 20021);
INSERT INTO public.three_scores VALUES
	(1, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(2, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(3, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(4, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(5, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(6, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(7, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(8, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(9, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(10, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(11, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(12, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(13, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(14, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(15, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(16, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(17, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(18, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(19, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(20, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(21, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(22, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(23, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(24, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(25, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(26, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(27, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(28, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(29, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(30, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(31, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(32, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(33, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(34, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(35, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(36, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(37, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(38, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(39, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(40, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(41, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(42, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(43, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(44, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(45, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(46, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(47, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(48, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(49, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(50, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(51, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(52, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(53, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(54, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(55, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(56, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(57, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(58, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(59, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(60, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(61, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(62, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(63, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(64, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(65, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(66, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(67, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(68, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(69, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(70, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(71, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(72, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(73, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(74, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(75, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(76, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(77, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(78, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(79, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(80, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(81, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(82, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(83, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(84, 4, 'low', 0.8125, 'three', 1, 0, '2027-01-04 18:28:03'),
	(85, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(86, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(87, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(88, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(89, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(90, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(91, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(92, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(93, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(94, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(95, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(96, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(97, 6, 'middle', 0.6296296296296297, 'three', 1, 0, '2027-01-04 18:28:03'),
	(98, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03'),
	(99, 3, 'middle', 0.8571428571428571, 'three', 1, 0, '2027-01-04 18:28:03'),
	(100, 7, 'high', 0.9259259259259259, 'three', 1, 0, '2027-01-04 18:28:03');
INSERT INTO public.weighted_numbers_scores VALUES
	(1, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(2, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(3, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(4, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(5, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(6, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(7, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(8, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(9, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(10, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(11, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(12, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(13, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(14, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(15, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(16, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(17, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(18, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(19, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(20, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(21, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(22, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(23, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(24, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(25, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(26, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(27, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(28, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(29, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(30, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(31, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(32, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(33, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(34, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(35, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(36, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(37, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(38, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(39, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(40, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(41, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(42, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(43, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(44, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(45, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(46, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(47, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(48, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(49, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(50, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(51, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(52, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(53, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(54, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(55, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(56, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(57, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(58, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(59, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(60, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(61, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(62, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(63, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(64, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(65, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(66, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(67, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(68, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(69, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(70, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(71, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(72, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(73, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(74, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(75, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(76, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(77, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(78, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(79, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(80, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(81, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(82, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(83, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(84, 4, 1.316493506493499, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(85, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(86, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(87, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(88, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(89, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(90, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(91, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(92, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(93, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(94, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(95, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(96, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(97, 6, 2.333412698412693, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(98, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(99, 3, 2.1709589041095954, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05'),
	(100, 7, 3.0624999999999774, 'weighted_numbers', 1, 0, '2027-01-04 18:28:05');
INSERT INTO public.weighted_scores VALUES
	(1, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(2, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(3, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(4, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(5, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(6, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(7, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(8, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(9, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(10, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(11, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(12, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(13, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(14, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(15, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(16, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(17, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(18, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(19, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(20, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(21, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(22, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(23, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(24, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(25, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(26, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(27, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(28, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(29, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(30, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(31, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(32, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(33, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(34, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(35, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(36, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(37, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(38, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(39, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(40, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(41, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(42, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(43, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(44, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(45, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(46, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(47, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(48, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(49, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(50, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(51, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(52, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(53, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(54, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(55, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(56, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(57, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(58, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(59, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(60, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(61, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(62, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(63, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(64, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(65, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(66, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(67, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(68, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(69, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(70, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(71, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(72, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(73, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(74, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(75, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(76, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(77, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(78, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(79, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(80, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(81, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(82, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(83, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(84, 4, '0', 0.032467532467532464, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(85, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(86, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(87, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(88, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(89, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(90, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(91, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(92, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(93, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(94, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(95, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(96, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(97, 6, '1', 0.640625, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(98, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(99, 3, '1', 0.8767123287671234, 'weighted', 1, 0, '2027-01-04 18:28:04'),
	(100, 7, '1', 1, 'weighted', 1, 0, '2027-01-04 18:28:04');
ALTER TABLE ONLY public.card_scores
    ADD CONSTRAINT card_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.classes_scores
    ADD CONSTRAINT classes_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cohort
    ADD CONSTRAINT cohort_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counted_scores
    ADD CONSTRAINT counted_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.estimates_scores
    ADD CONSTRAINT estimates_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_scores
    ADD CONSTRAINT job_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.marks_scores
    ADD CONSTRAINT marks_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.net_scores
    ADD CONSTRAINT net_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.numbers_scores
    ADD CONSTRAINT numbers_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sqltree_alembic_version
    ADD CONSTRAINT sqltree_alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.sqltree_answers
    ADD CONSTRAINT sqltree_answers_pkey PRIMARY KEY (model, version, column_id, value_id);
ALTER TABLE ONLY public.sqltree_candidates
    ADD CONSTRAINT sqltree_candidates_pkey PRIMARY KEY (model, version, tree_id, node_id, place);
ALTER TABLE ONLY public.sqltree_classes
    ADD CONSTRAINT sqltree_classes_pkey PRIMARY KEY (model, version, class_id);
ALTER TABLE ONLY public.sqltree_columns
    ADD CONSTRAINT sqltree_columns_pkey PRIMARY KEY (model, version, column_id);
ALTER TABLE ONLY public.sqltree_facts
    ADD CONSTRAINT sqltree_facts_pkey PRIMARY KEY (table_key);
ALTER TABLE ONLY public.sqltree_figures
    ADD CONSTRAINT sqltree_figures_pkey PRIMARY KEY (model, version, figure_id);
ALTER TABLE ONLY public.sqltree_imports
    ADD CONSTRAINT sqltree_imports_pkey PRIMARY KEY (model, version);
ALTER TABLE ONLY public.sqltree_item_forecasts
    ADD CONSTRAINT sqltree_item_forecasts_pkey PRIMARY KEY (model, version, forecast_id);
ALTER TABLE ONLY public.sqltree_loads
    ADD CONSTRAINT sqltree_loads_pkey PRIMARY KEY (table_key, digest);
ALTER TABLE ONLY public.sqltree_names
    ADD CONSTRAINT sqltree_names_pkey PRIMARY KEY (model);
ALTER TABLE ONLY public.sqltree_network_arrows
    ADD CONSTRAINT sqltree_network_arrows_pkey PRIMARY KEY (model, version, place);
ALTER TABLE ONLY public.sqltree_network_constructs
    ADD CONSTRAINT sqltree_network_constructs_pkey PRIMARY KEY (model, version, place);
ALTER TABLE ONLY public.sqltree_network_counts
    ADD CONSTRAINT sqltree_network_counts_pkey PRIMARY KEY (model, version, place);
ALTER TABLE ONLY public.sqltree_network_items
    ADD CONSTRAINT sqltree_network_items_pkey PRIMARY KEY (model, version, place);
ALTER TABLE ONLY public.sqltree_network_levels
    ADD CONSTRAINT sqltree_network_levels_pkey PRIMARY KEY (model, version, place);
ALTER TABLE ONLY public.sqltree_network_parents
    ADD CONSTRAINT sqltree_network_parents_pkey PRIMARY KEY (model, version, place);
ALTER TABLE ONLY public.sqltree_network_theories
    ADD CONSTRAINT sqltree_network_theories_pkey PRIMARY KEY (model, version, place);
ALTER TABLE ONLY public.sqltree_node_counts
    ADD CONSTRAINT sqltree_node_counts_pkey PRIMARY KEY (model, version, tree_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_node_estimates
    ADD CONSTRAINT sqltree_node_estimates_pkey PRIMARY KEY (model, version, tree_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_node_missing
    ADD CONSTRAINT sqltree_node_missing_pkey PRIMARY KEY (model, version, tree_id, node_id, column_id);
ALTER TABLE ONLY public.sqltree_node_sums
    ADD CONSTRAINT sqltree_node_sums_pkey PRIMARY KEY (model, version, tree_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_nodes
    ADD CONSTRAINT sqltree_nodes_pkey PRIMARY KEY (model, version, tree_id, node_id);
ALTER TABLE ONLY public.sqltree_owners
    ADD CONSTRAINT sqltree_owners_pkey PRIMARY KEY (model);
ALTER TABLE ONLY public.sqltree_plane_marks
    ADD CONSTRAINT sqltree_plane_marks_pkey PRIMARY KEY (model, version, component_id, mark_id);
ALTER TABLE ONLY public.sqltree_plane_weights
    ADD CONSTRAINT sqltree_plane_weights_pkey PRIMARY KEY (model, version, component_id);
ALTER TABLE ONLY public.sqltree_planes
    ADD CONSTRAINT sqltree_planes_pkey PRIMARY KEY (model, version);
ALTER TABLE ONLY public.sqltree_predicate_values
    ADD CONSTRAINT sqltree_predicate_values_pkey PRIMARY KEY (model, version, tree_id, node_id, value_id);
ALTER TABLE ONLY public.sqltree_predicates
    ADD CONSTRAINT sqltree_predicates_pkey PRIMARY KEY (model, version, tree_id, node_id);
ALTER TABLE ONLY public.sqltree_promotions
    ADD CONSTRAINT sqltree_promotions_pkey PRIMARY KEY (model, version);
ALTER TABLE ONLY public.sqltree_questions
    ADD CONSTRAINT sqltree_questions_pkey PRIMARY KEY (model, version, column_id);
ALTER TABLE ONLY public.sqltree_run_steps
    ADD CONSTRAINT sqltree_run_steps_pkey PRIMARY KEY (model, run_id, step_id);
ALTER TABLE ONLY public.sqltree_runs
    ADD CONSTRAINT sqltree_runs_pkey PRIMARY KEY (model, run_id);
ALTER TABLE ONLY public.sqltree_scoring_views
    ADD CONSTRAINT sqltree_scoring_views_pkey PRIMARY KEY (model, view_id);
ALTER TABLE ONLY public.sqltree_settings
    ADD CONSTRAINT sqltree_settings_pkey PRIMARY KEY (model, version, name);
ALTER TABLE ONLY public.sqltree_stand_ins
    ADD CONSTRAINT sqltree_stand_ins_pkey PRIMARY KEY (model, version, column_id, value_id);
ALTER TABLE ONLY public.sqltree_term_values
    ADD CONSTRAINT sqltree_term_values_pkey PRIMARY KEY (model, version, total_id, rule_id, value_id);
ALTER TABLE ONLY public.sqltree_terms
    ADD CONSTRAINT sqltree_terms_pkey PRIMARY KEY (model, version, total_id, rule_id);
ALTER TABLE ONLY public.sqltree_test_classes
    ADD CONSTRAINT sqltree_test_classes_pkey PRIMARY KEY (model, version, test_id, class_id);
ALTER TABLE ONLY public.sqltree_test_counts
    ADD CONSTRAINT sqltree_test_counts_pkey PRIMARY KEY (model, version, test_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_test_detours
    ADD CONSTRAINT sqltree_test_detours_pkey PRIMARY KEY (model, version, test_id, detour_id);
ALTER TABLE ONLY public.sqltree_test_errors
    ADD CONSTRAINT sqltree_test_errors_pkey PRIMARY KEY (model, version, test_id);
ALTER TABLE ONLY public.sqltree_test_group_counts
    ADD CONSTRAINT sqltree_test_group_counts_pkey PRIMARY KEY (model, version, test_id, group_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_test_groups
    ADD CONSTRAINT sqltree_test_groups_pkey PRIMARY KEY (model, version, test_id, group_id);
ALTER TABLE ONLY public.sqltree_test_leaves
    ADD CONSTRAINT sqltree_test_leaves_pkey PRIMARY KEY (model, version, test_id, node_id);
ALTER TABLE ONLY public.sqltree_test_lists
    ADD CONSTRAINT sqltree_test_lists_pkey PRIMARY KEY (model, version, test_id);
ALTER TABLE ONLY public.sqltree_test_overlaps
    ADD CONSTRAINT sqltree_test_overlaps_pkey PRIMARY KEY (model, version, test_id);
ALTER TABLE ONLY public.sqltree_test_sums
    ADD CONSTRAINT sqltree_test_sums_pkey PRIMARY KEY (model, version, test_id, group_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_tests
    ADD CONSTRAINT sqltree_tests_pkey PRIMARY KEY (model, version, test_id);
ALTER TABLE ONLY public.sqltree_trees
    ADD CONSTRAINT sqltree_trees_pkey PRIMARY KEY (model, version, tree_id);
ALTER TABLE ONLY public.sqltree_value_counts
    ADD CONSTRAINT sqltree_value_counts_pkey PRIMARY KEY (model, version, column_id, value_id);
ALTER TABLE ONLY public.sqltree_versions
    ADD CONSTRAINT sqltree_versions_pkey PRIMARY KEY (model, version);
ALTER TABLE ONLY public.three_scores
    ADD CONSTRAINT three_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.weighted_numbers_scores
    ADD CONSTRAINT weighted_numbers_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.weighted_scores
    ADD CONSTRAINT weighted_scores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sqltree_answers
    ADD CONSTRAINT sqltree_answers_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_candidates
    ADD CONSTRAINT sqltree_candidates_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_classes
    ADD CONSTRAINT sqltree_classes_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_columns
    ADD CONSTRAINT sqltree_columns_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_figures
    ADD CONSTRAINT sqltree_figures_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_imports
    ADD CONSTRAINT sqltree_imports_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_item_forecasts
    ADD CONSTRAINT sqltree_item_forecasts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_network_arrows
    ADD CONSTRAINT sqltree_network_arrows_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_network_constructs
    ADD CONSTRAINT sqltree_network_constructs_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_network_counts
    ADD CONSTRAINT sqltree_network_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_network_items
    ADD CONSTRAINT sqltree_network_items_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_network_levels
    ADD CONSTRAINT sqltree_network_levels_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_network_parents
    ADD CONSTRAINT sqltree_network_parents_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_network_theories
    ADD CONSTRAINT sqltree_network_theories_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_node_counts
    ADD CONSTRAINT sqltree_node_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_node_estimates
    ADD CONSTRAINT sqltree_node_estimates_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_node_missing
    ADD CONSTRAINT sqltree_node_missing_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_node_sums
    ADD CONSTRAINT sqltree_node_sums_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_nodes
    ADD CONSTRAINT sqltree_nodes_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_plane_marks
    ADD CONSTRAINT sqltree_plane_marks_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_plane_weights
    ADD CONSTRAINT sqltree_plane_weights_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_planes
    ADD CONSTRAINT sqltree_planes_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_predicate_values
    ADD CONSTRAINT sqltree_predicate_values_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_predicates
    ADD CONSTRAINT sqltree_predicates_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_promotions
    ADD CONSTRAINT sqltree_promotions_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_questions
    ADD CONSTRAINT sqltree_questions_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_settings
    ADD CONSTRAINT sqltree_settings_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_stand_ins
    ADD CONSTRAINT sqltree_stand_ins_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_term_values
    ADD CONSTRAINT sqltree_term_values_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_terms
    ADD CONSTRAINT sqltree_terms_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_classes
    ADD CONSTRAINT sqltree_test_classes_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_counts
    ADD CONSTRAINT sqltree_test_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_detours
    ADD CONSTRAINT sqltree_test_detours_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_errors
    ADD CONSTRAINT sqltree_test_errors_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_group_counts
    ADD CONSTRAINT sqltree_test_group_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_groups
    ADD CONSTRAINT sqltree_test_groups_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_leaves
    ADD CONSTRAINT sqltree_test_leaves_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_lists
    ADD CONSTRAINT sqltree_test_lists_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_overlaps
    ADD CONSTRAINT sqltree_test_overlaps_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_sums
    ADD CONSTRAINT sqltree_test_sums_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_tests
    ADD CONSTRAINT sqltree_tests_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_trees
    ADD CONSTRAINT sqltree_trees_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_value_counts
    ADD CONSTRAINT sqltree_value_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
