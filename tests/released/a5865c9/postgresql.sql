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
CREATE TABLE public.cohort (
    id integer,
    cohort_year integer,
    major text,
    reached_checkpoint integer,
    graduated integer
);
COMMENT ON TABLE public.cohort IS 'sqltree_cohort_c5af6626';
CREATE TABLE public.degree (
    id integer,
    term integer
);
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
CREATE TABLE public.job_scores (
    id integer,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer
);
COMMENT ON TABLE public.job_scores IS 'sqltree_scores_bcf8ba15';
CREATE TABLE public.student (
    id integer,
    major text,
    exam integer,
    quiz integer,
    passed integer
);
CREATE VIEW public.live AS
 SELECT sqltree_scores_3bf1c1c1.sqltree_0 AS id,
    sqltree_scores_3bf1c1c1.sqltree_1 AS node_id,
        CASE sqltree_scores_3bf1c1c1.sqltree_1
            WHEN 2 THEN '0'::text
            WHEN 3 THEN '1'::text
            ELSE NULL::text
        END AS prediction,
        CASE sqltree_scores_3bf1c1c1.sqltree_1
            WHEN 2 THEN '0'::double precision
            WHEN 3 THEN '1'::double precision
            ELSE NULL::double precision
        END AS probability,
    'grad'::text AS model,
    1 AS version
   FROM ( SELECT student.id AS sqltree_0,
                CASE
                    WHEN (lower(TRIM(BOTH FROM (student.major COLLATE "C"))) = 'art'::text) THEN 2
                    ELSE 3
                END AS sqltree_1
           FROM public.student) sqltree_scores_3bf1c1c1;
CREATE TABLE public.passing (
    college text,
    yr integer,
    score integer
);
CREATE TABLE public.scores (
    id integer,
    node_id integer,
    prediction text,
    probability double precision,
    model text,
    version integer
);
COMMENT ON TABLE public.scores IS 'sqltree_scores_0a693310';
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
CREATE TABLE public.sqltree_figures (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    figure_id integer NOT NULL,
    series character varying(40) NOT NULL,
    name character varying(40) NOT NULL,
    value double precision NOT NULL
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
COMMENT ON COLUMN public.sqltree_leaf_tests.probability IS 'The training rate of the positive class, or else of the prediction';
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
COMMENT ON COLUMN public.sqltree_leaves.prediction IS 'The likeliest class';
COMMENT ON COLUMN public.sqltree_leaves.probability IS 'The training rate of the positive class, or else of the prediction';
COMMENT ON COLUMN public.sqltree_leaves.ci_low IS 'The low end of the 95 percent Wilson interval of the probability';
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
COMMENT ON COLUMN public.sqltree_models.kind IS 'tree, popularity or plane';
COMMENT ON COLUMN public.sqltree_models.created_at IS 'When it was trained, in UTC';
COMMENT ON COLUMN public.sqltree_models.source_table IS 'The table that the rows came from';
COMMENT ON COLUMN public.sqltree_models.source_filter IS 'The SQL condition that chose them';
COMMENT ON COLUMN public.sqltree_models.target IS 'The column that is predicted';
COMMENT ON COLUMN public.sqltree_models.positive_class IS 'NULL where there are several classes';
COMMENT ON COLUMN public.sqltree_models.rows_used IS 'Training rows';
COMMENT ON COLUMN public.sqltree_models.rows_skipped IS 'Rows with a missing target';
COMMENT ON COLUMN public.sqltree_models.leaves IS 'How many leaves it has';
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
COMMENT ON COLUMN public.sqltree_rules.prediction IS 'The likeliest class';
COMMENT ON COLUMN public.sqltree_rules.probability IS 'The training rate of the positive class, or else of the prediction';
COMMENT ON COLUMN public.sqltree_rules.ci_low IS 'The low end of the 95 percent Wilson interval of the probability';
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
     JOIN public.sqltree_names c ON (((c.model)::text = (a.model)::text)));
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
CREATE TABLE public.sqltree_trees (
    model character varying(100) NOT NULL,
    version integer NOT NULL,
    tree_id integer NOT NULL,
    group_label text NOT NULL
);
CREATE TABLE public.term (
    id integer,
    term integer
);
INSERT INTO public.cohort VALUES
	(11, 1995, 'law', 1, 1),
	(9, 1995, 'law', 1, 1),
	(15, 1995, 'law', 1, 1),
	(19, 1995, 'law', 1, 1),
	(21, 1995, 'law', 1, 1),
	(3, 1995, 'law', 1, 1),
	(17, 1995, 'law', 1, 1),
	(5, 1995, 'law', 1, 1),
	(13, 1995, 'law', 1, 1),
	(7, 1995, 'law', 1, 1),
	(1, 1995, 'law', 1, 1),
	(23, 1995, 'law', 1, 1),
	(20, 1995, 'art', 1, 0),
	(12, 1995, 'art', 1, 0),
	(10, 1995, 'art', 1, 0),
	(18, 1995, 'art', 1, 0),
	(2, 1995, 'art', 1, 0),
	(24, 1995, 'art', 1, 0),
	(8, 1995, 'art', 1, 0),
	(6, 1995, 'art', 1, 0),
	(16, 1995, 'art', 1, 0),
	(4, 1995, 'art', 1, 0),
	(22, 1995, 'art', 1, 0),
	(14, 1995, 'art', 1, 0);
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
INSERT INTO public.forecasts VALUES
	('College C', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College G', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College A', '1', 0.5, 'all rows', 1, 1, 'popularity', 1),
	('College F', '1', 0.5, 'all rows', 1, 1, 'popularity', 1),
	('College H', '1', 0.5, 'all rows', 1, 1, 'popularity', 1),
	('College E', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College B', '1', 0.5, 'all rows', 1, 0, 'popularity', 1),
	('College D', '1', 0.5, 'all rows', 1, 1, 'popularity', 1);
INSERT INTO public.job_scores VALUES
	(1, 3, '1', 1, 'grad', 2),
	(2, 2, '0', 0, 'grad', 2),
	(3, 3, '1', 1, 'grad', 2),
	(4, 2, '0', 0, 'grad', 2),
	(5, 3, '1', 1, 'grad', 2),
	(6, 2, '0', 0, 'grad', 2),
	(7, 3, '1', 1, 'grad', 2),
	(8, 2, '0', 0, 'grad', 2),
	(9, 3, '1', 1, 'grad', 2),
	(10, 2, '0', 0, 'grad', 2),
	(11, 3, '1', 1, 'grad', 2),
	(12, 2, '0', 0, 'grad', 2),
	(13, 3, '1', 1, 'grad', 2),
	(14, 2, '0', 0, 'grad', 2),
	(15, 3, '1', 1, 'grad', 2),
	(16, 2, '0', 0, 'grad', 2),
	(17, 3, '1', 1, 'grad', 2),
	(18, 2, '0', 0, 'grad', 2),
	(19, 3, '1', 1, 'grad', 2),
	(20, 2, '0', 0, 'grad', 2),
	(21, 3, '1', 1, 'grad', 2),
	(22, 2, '0', 0, 'grad', 2),
	(23, 3, '1', 1, 'grad', 2),
	(24, 2, '0', 0, 'grad', 2);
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
INSERT INTO public.scores VALUES
	(1, 3, '1', 1, 'grad', 1),
	(2, 2, '0', 0, 'grad', 1),
	(3, 3, '1', 1, 'grad', 1),
	(4, 2, '0', 0, 'grad', 1),
	(5, 3, '1', 1, 'grad', 1),
	(6, 2, '0', 0, 'grad', 1),
	(7, 3, '1', 1, 'grad', 1),
	(8, 2, '0', 0, 'grad', 1),
	(9, 3, '1', 1, 'grad', 1),
	(10, 2, '0', 0, 'grad', 1),
	(11, 3, '1', 1, 'grad', 1),
	(12, 2, '0', 0, 'grad', 1),
	(13, 3, '1', 1, 'grad', 1),
	(14, 2, '0', 0, 'grad', 1),
	(15, 3, '1', 1, 'grad', 1),
	(16, 2, '0', 0, 'grad', 1),
	(17, 3, '1', 1, 'grad', 1),
	(18, 2, '0', 0, 'grad', 1),
	(19, 3, '1', 1, 'grad', 1),
	(20, 2, '0', 0, 'grad', 1),
	(21, 3, '1', 1, 'grad', 1),
	(22, 2, '0', 0, 'grad', 1),
	(23, 3, '1', 1, 'grad', 1),
	(24, 2, '0', 0, 'grad', 1);
INSERT INTO public.sqltree_alembic_version VALUES
	('0005');
INSERT INTO public.sqltree_candidates VALUES
	('grad', 1, 1, 1, 1, 2, 'major is "art"', 1, 1, 0.5, 24, 9.633570086430959e-07, true),
	('grad', 2, 1, 1, 1, 3, 'exam <= 67 (or missing)', 1, 1, 0.5, 24, 9.633570086430959e-07, true);
INSERT INTO public.sqltree_classes VALUES
	('grad', 1, 0, '0'),
	('grad', 1, 1, '1'),
	('grad', 2, 0, '0'),
	('grad', 2, 1, '1'),
	('popularity', 1, 0, '0'),
	('popularity', 1, 1, '1'),
	('marks', 1, 0, '0'),
	('marks', 1, 1, '1');
INSERT INTO public.sqltree_columns VALUES
	('grad', 1, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('grad', 1, 2, 'major', 'text', 'text', false, 'categorical', '', '', 0),
	('grad', 1, 3, 'exam', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('grad', 1, 4, 'quiz', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('grad', 1, 5, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('grad', 2, 1, 'id', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('grad', 2, 2, 'major', 'text', 'text', false, 'left out', 'not in --features', '', 0),
	('grad', 2, 3, 'exam', 'integer', 'integer', false, 'ordered', 'likely leak: it nearly gives the target away; consider --exclude', '', 0),
	('grad', 2, 4, 'quiz', 'integer', 'integer', false, 'left out', 'not in --features', '', 0),
	('grad', 2, 5, 'passed', 'integer', 'integer', false, 'target', '', '', 0),
	('popularity', 1, 1, 'rise', 'integer', 'integer', false, 'target', '', '', 0),
	('popularity', 1, 2, 'ratio_1', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 3, 'ratio_2', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 4, 'score_1', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 5, 'score_2', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('popularity', 1, 6, 'score_3', 'decimal', 'decimal(24,4)', false, 'ordered', '', '', 0),
	('marks', 1, 1, 'id', 'integer', 'integer', false, 'left out', '', '', 0),
	('marks', 1, 2, 'major', 'text', 'text', false, 'left out', '', '', 0),
	('marks', 1, 3, 'exam', 'integer', 'integer', false, 'ordered', '', '', 0),
	('marks', 1, 4, 'quiz', 'integer', 'integer', false, 'ordered', '', '', 0),
	('marks', 1, 5, 'passed', 'integer', 'integer', false, 'target', '', '', 0);
INSERT INTO public.sqltree_figures VALUES
	('popularity', 1, 1, 'did not rise', '1/1', 4),
	('popularity', 1, 2, 'rose', '1/1', 4),
	('popularity', 1, 3, 'ratios', '-1.0', 2),
	('popularity', 1, 4, 'ratios', '-0.7', 1),
	('popularity', 1, 5, 'ratios', '-0.1', 1),
	('popularity', 1, 6, 'ratios', '0.2', 1),
	('popularity', 1, 7, 'ratios', '0.5', 2),
	('popularity', 1, 8, 'ratios', '0.8', 1),
	('popularity', 1, 9, 'right by min_split', '2', 6),
	('popularity', 1, 10, 'right by min_split', '5', 6),
	('popularity', 1, 11, 'right by min_split', '10', 4),
	('popularity', 1, 12, 'right by min_split', '20', 4),
	('popularity', 1, 13, 'right by min_split', '40', 4),
	('popularity', 1, 14, 'right by min_split', '80', 4),
	('popularity', 1, 15, 'counts', 'blank_rows', 0),
	('popularity', 1, 16, 'counts', 'new', 0),
	('popularity', 1, 17, 'counts', 'panel', 8),
	('popularity', 1, 18, 'counts', 'repeated_keys', 0),
	('popularity', 1, 19, 'counts', 'tied_scores', 2),
	('popularity', 1, 20, 'counts', 'with_gaps', 0),
	('popularity', 1, 21, 'counts', 'skipped_groups', 0),
	('marks', 1, 1, 'failed', '-0.55', 0),
	('marks', 1, 2, 'failed', '-0.5', 0),
	('marks', 1, 3, 'failed', '-0.45', 0),
	('marks', 1, 4, 'failed', '-0.4', 0),
	('marks', 1, 5, 'failed', '-0.35', 1),
	('marks', 1, 6, 'failed', '-0.3', 3),
	('marks', 1, 7, 'failed', '-0.25', 1),
	('marks', 1, 8, 'failed', '-0.2', 1),
	('marks', 1, 9, 'failed', '-0.15', 3),
	('marks', 1, 10, 'failed', '-0.1', 1),
	('marks', 1, 11, 'failed', '-0.05', 1),
	('marks', 1, 12, 'failed', '0.0', 1),
	('marks', 1, 13, 'failed', '0.05', 0),
	('marks', 1, 14, 'failed', '0.1', 0),
	('marks', 1, 15, 'failed', '0.15', 0),
	('marks', 1, 16, 'failed', '0.2', 0),
	('marks', 1, 17, 'failed', '0.25', 0),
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
	('marks', 1, 29, 'passed', '-0.25', 0),
	('marks', 1, 30, 'passed', '-0.2', 0),
	('marks', 1, 31, 'passed', '-0.15', 0),
	('marks', 1, 32, 'passed', '-0.1', 0),
	('marks', 1, 33, 'passed', '-0.05', 0),
	('marks', 1, 34, 'passed', '0.0', 3),
	('marks', 1, 35, 'passed', '0.05', 1),
	('marks', 1, 36, 'passed', '0.1', 3),
	('marks', 1, 37, 'passed', '0.15', 3),
	('marks', 1, 38, 'passed', '0.2', 0),
	('marks', 1, 39, 'passed', '0.25', 2),
	('marks', 1, 40, 'passed', '0.3', 0),
	('marks', 1, 41, 'passed', '0.35', 0),
	('marks', 1, 42, 'passed', '0.4', 0),
	('marks', 1, 43, 'passed', '0.45', 0),
	('marks', 1, 44, 'passed', '0.5', 0);
INSERT INTO public.sqltree_loads VALUES
	('264c8c381bf16c982a4e59b0dd4c6f7808c51a05f64c35db42cc78a2a72875bb', 'd0c81f0ff26f321bf3498072ad7f99af0c64a86a9461cbd6cb48fedf658fcf2c', 'student', 'student.csv', '2027-01-01 10:36:49', 24, 24, 'major'),
	('599f7703547e9c8e980f44d7d192d978b9e70386af1812b2042beeaf4ba03dfb', 'e945654fa8b672c779fd601f3007bf2ff8fe675457e49a89b05669bf4ee46855', 'term', 'term.csv', '2027-01-01 10:36:50', 25, 25, ''),
	('b308a7f43bba8e7a366b727432ab89f76b3608937163b6b4e517ac9d3a5f0b3e', '79d788f95fe33280e3ee9730008031c31031bcb203eebce5ba3949f605ad6661', 'degree', 'degree.csv', '2027-01-01 10:36:50', 12, 12, ''),
	('57777d28b11a44a474e1c1dbc080e10f43587ad7b4745184474cf3c75c9e471f', '2571f4fa0b6008b7cac51a83b5588a66eadd0810596894f1512cbc9c2fa36bbc', 'passing', 'lines.csv', '2027-01-01 10:36:50', 40, 40, 'college');
INSERT INTO public.sqltree_names VALUES
	('grad', 1, 2),
	('popularity', 1, 1),
	('marks', 1, 1);
INSERT INTO public.sqltree_node_counts VALUES
	('grad', 1, 1, 1, 0, 12),
	('grad', 1, 1, 1, 1, 12),
	('grad', 1, 1, 2, 0, 12),
	('grad', 1, 1, 2, 1, 0),
	('grad', 1, 1, 3, 0, 0),
	('grad', 1, 1, 3, 1, 12),
	('grad', 2, 1, 1, 0, 12),
	('grad', 2, 1, 1, 1, 12),
	('grad', 2, 1, 2, 0, 12),
	('grad', 2, 1, 2, 1, 0),
	('grad', 2, 1, 3, 0, 0),
	('grad', 2, 1, 3, 1, 12),
	('popularity', 1, 1, 1, 0, 4),
	('popularity', 1, 1, 1, 1, 4);
INSERT INTO public.sqltree_nodes VALUES
	('grad', 1, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 24, '1', 0.5, 0.3142742581957335, 0.6857257418042665, NULL),
	('grad', 1, 1, 2, 1, 1, true, 'major is "art"', 'LOWER(TRIM(major COLLATE "C")) = ''art''', 12, '0', 0, 0, 0.24249400665524087, 'pure'),
	('grad', 1, 1, 3, 1, 1, true, 'major is not "art" (or missing)', '(LOWER(TRIM(major COLLATE "C")) != ''art'' OR major IS NULL)', 12, '1', 1, 0.7575059933447592, 1, 'pure'),
	('grad', 2, 1, 1, NULL, 0, false, 'all rows', '1 = 1', 24, '1', 0.5, 0.3142742581957335, 0.6857257418042665, NULL),
	('grad', 2, 1, 2, 1, 1, true, 'exam <= 67 (or missing)', '(exam <= 67 OR exam IS NULL)', 12, '0', 0, 0, 0.24249400665524087, 'pure'),
	('grad', 2, 1, 3, 1, 1, true, 'exam > 67', 'exam > 67', 12, '1', 1, 0.7575059933447592, 1, 'pure'),
	('popularity', 1, 1, 1, NULL, 0, true, 'all rows', '1 = 1', 8, '1', 0.5, 0.21521606221387757, 0.7847839377861224, 'min_split');
INSERT INTO public.sqltree_owners VALUES
	('grad', '<folder>/job.toml');
INSERT INTO public.sqltree_plane_marks VALUES
	('marks', 1, 1, 1, 3, 100),
	('marks', 1, 2, 1, 4, 100);
INSERT INTO public.sqltree_plane_weights VALUES
	('marks', 1, 1, 'exam', 1.17146375),
	('marks', 1, 2, 'quiz', -0.17146375);
INSERT INTO public.sqltree_planes VALUES
	('marks', 1, 0.6747622, NULL, '0.0117146375e0 * COALESCE(exam, 0) + -0.0017146375e0 * COALESCE(quiz, 0) >= 0.6747622e0', 11, 0, 1, 12);
INSERT INTO public.sqltree_predicate_values VALUES
	('grad', 1, 1, 2, 1, 'art', true),
	('grad', 1, 1, 3, 1, 'art', true),
	('grad', 1, 1, 3, 2, 'law', false);
INSERT INTO public.sqltree_predicates VALUES
	('grad', 1, 1, 2, 2, 'in', NULL, NULL, false, false),
	('grad', 1, 1, 3, 2, 'not in', NULL, NULL, true, false),
	('grad', 2, 1, 2, 3, 'range', NULL, '67', true, false),
	('grad', 2, 1, 3, 3, 'range', '67', NULL, false, false);
INSERT INTO public.sqltree_promotions VALUES
	('grad', 2, '2027-01-01 10:36:53'),
	('grad', 1, '2027-01-01 10:36:53'),
	('popularity', 1, '2027-01-01 10:36:54'),
	('marks', 1, '2027-01-01 10:36:54');
INSERT INTO public.sqltree_run_steps VALUES
	('grad', 1, 1, 'train', '2027-01-01 10:36:53', '2027-01-01 10:36:53', 'done', 'grad@2: 2 leaves from 24 rows'),
	('grad', 1, 2, 'test', '2027-01-01 10:36:53', '2027-01-01 10:36:53', 'done', '24 rows; AUC 1.000; --min-auc 0.6 passed: it is 1.000'),
	('grad', 1, 3, 'promote', '2027-01-01 10:36:53', '2027-01-01 10:36:53', 'done', 'grad@2 is current, in place of grad@1.'),
	('grad', 1, 4, 'score', '2027-01-01 10:36:53', '2027-01-01 10:36:53', 'done', 'Scored 24 rows with grad@2 into job_scores.');
INSERT INTO public.sqltree_runs VALUES
	('grad', 1, '<folder>/job.toml', '2027-01-01 10:36:53', '2027-01-01 10:36:53', 'done', 2, NULL);
INSERT INTO public.sqltree_scoring_views VALUES
	('grad', 1, 1, '<database>', 'live', 'student', 'id', NULL);
INSERT INTO public.sqltree_settings VALUES
	('grad', 1, 'algorithm', 'chi2'),
	('grad', 1, 'max_depth', '200'),
	('grad', 1, 'min_leaf', '1'),
	('grad', 1, 'min_split', '2'),
	('grad', 1, 'max_bins', '1024'),
	('grad', 1, 'complete_cases', 'false'),
	('grad', 1, 'seed', '1'),
	('grad', 1, 'significance', '0.9'),
	('grad', 1, 'sampling_error', '1.0'),
	('grad', 1, 'error_at', 'node'),
	('grad', 1, 'one_sided', 'false'),
	('grad', 1, 'permutations', '0'),
	('grad', 2, 'algorithm', 'chi2'),
	('grad', 2, 'max_depth', '1'),
	('grad', 2, 'min_leaf', '1'),
	('grad', 2, 'min_split', '2'),
	('grad', 2, 'max_bins', '1024'),
	('grad', 2, 'complete_cases', 'false'),
	('grad', 2, 'seed', '1'),
	('grad', 2, 'significance', '0.9'),
	('grad', 2, 'sampling_error', '1'),
	('grad', 2, 'error_at', 'node'),
	('grad', 2, 'one_sided', 'false'),
	('grad', 2, 'permutations', '0'),
	('popularity', 1, 'algorithm', 'gain-ratio'),
	('popularity', 1, 'max_depth', '200'),
	('popularity', 1, 'min_leaf', '1'),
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
	('marks', 1, 'margin', '0.1');
INSERT INTO public.sqltree_test_classes VALUES
	('grad', 1, 1, 0, '0'),
	('grad', 1, 1, 1, '1'),
	('grad', 2, 1, 0, '0'),
	('grad', 2, 1, 1, '1');
INSERT INTO public.sqltree_test_counts VALUES
	('grad', 1, 1, 2, 0, 12),
	('grad', 1, 1, 2, 1, 0),
	('grad', 1, 1, 3, 0, 0),
	('grad', 1, 1, 3, 1, 12),
	('grad', 2, 1, 2, 0, 12),
	('grad', 2, 1, 2, 1, 0),
	('grad', 2, 1, 3, 0, 0),
	('grad', 2, 1, 3, 1, 12);
INSERT INTO public.sqltree_test_leaves VALUES
	('grad', 1, 1, 2, 12, 0, 1, false),
	('grad', 1, 1, 3, 12, 1, 1, false),
	('grad', 2, 1, 2, 12, 0, 1, false),
	('grad', 2, 1, 3, 12, 1, 1, false);
INSERT INTO public.sqltree_tests VALUES
	('grad', 1, 1, '2027-01-01 10:36:53', 'student', NULL, 24, 0, 1, 1, 0.5, 0.5, 0),
	('grad', 2, 1, '2027-01-01 10:36:53', 'student', NULL, 24, 0, 1, 1, 0.5, 0.5, 0);
INSERT INTO public.sqltree_trees VALUES
	('popularity', 1, 1, 'all');
INSERT INTO public.sqltree_versions VALUES
	('grad', 1, 'tree', '2027-01-01 10:36:51', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'student', NULL, 24, 0, 0, '1', false),
	('grad', 2, 'tree', '2027-01-01 10:36:53', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'student', NULL, 24, 0, 0, '1', false),
	('popularity', 1, 'popularity', '2027-01-01 10:36:54', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'passing', NULL, 8, 0, 0, '1', false),
	('marks', 1, 'plane', '2027-01-01 10:36:54', 'postgresql+psycopg://postgres@<database>', 'postgresql', 'student', NULL, 24, 0, 0, '1', false);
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
ALTER TABLE ONLY public.sqltree_figures
    ADD CONSTRAINT sqltree_figures_pkey PRIMARY KEY (model, version, figure_id);
ALTER TABLE ONLY public.sqltree_loads
    ADD CONSTRAINT sqltree_loads_pkey PRIMARY KEY (table_key, digest);
ALTER TABLE ONLY public.sqltree_names
    ADD CONSTRAINT sqltree_names_pkey PRIMARY KEY (model);
ALTER TABLE ONLY public.sqltree_node_counts
    ADD CONSTRAINT sqltree_node_counts_pkey PRIMARY KEY (model, version, tree_id, node_id, class_id);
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
ALTER TABLE ONLY public.sqltree_test_classes
    ADD CONSTRAINT sqltree_test_classes_pkey PRIMARY KEY (model, version, test_id, class_id);
ALTER TABLE ONLY public.sqltree_test_counts
    ADD CONSTRAINT sqltree_test_counts_pkey PRIMARY KEY (model, version, test_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_test_detours
    ADD CONSTRAINT sqltree_test_detours_pkey PRIMARY KEY (model, version, test_id, detour_id);
ALTER TABLE ONLY public.sqltree_test_group_counts
    ADD CONSTRAINT sqltree_test_group_counts_pkey PRIMARY KEY (model, version, test_id, group_id, node_id, class_id);
ALTER TABLE ONLY public.sqltree_test_groups
    ADD CONSTRAINT sqltree_test_groups_pkey PRIMARY KEY (model, version, test_id, group_id);
ALTER TABLE ONLY public.sqltree_test_leaves
    ADD CONSTRAINT sqltree_test_leaves_pkey PRIMARY KEY (model, version, test_id, node_id);
ALTER TABLE ONLY public.sqltree_tests
    ADD CONSTRAINT sqltree_tests_pkey PRIMARY KEY (model, version, test_id);
ALTER TABLE ONLY public.sqltree_trees
    ADD CONSTRAINT sqltree_trees_pkey PRIMARY KEY (model, version, tree_id);
ALTER TABLE ONLY public.sqltree_versions
    ADD CONSTRAINT sqltree_versions_pkey PRIMARY KEY (model, version);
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
ALTER TABLE ONLY public.sqltree_node_counts
    ADD CONSTRAINT sqltree_node_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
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
ALTER TABLE ONLY public.sqltree_test_classes
    ADD CONSTRAINT sqltree_test_classes_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_counts
    ADD CONSTRAINT sqltree_test_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_detours
    ADD CONSTRAINT sqltree_test_detours_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_group_counts
    ADD CONSTRAINT sqltree_test_group_counts_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_groups
    ADD CONSTRAINT sqltree_test_groups_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_test_leaves
    ADD CONSTRAINT sqltree_test_leaves_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_tests
    ADD CONSTRAINT sqltree_tests_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
ALTER TABLE ONLY public.sqltree_trees
    ADD CONSTRAINT sqltree_trees_owner FOREIGN KEY (model, version) REFERENCES public.sqltree_versions(model, version);
