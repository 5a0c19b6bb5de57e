CREATE TABLE cohort(id INTEGER, cohort_year INTEGER, major VARCHAR, reached_checkpoint INTEGER, graduated INTEGER);
INSERT INTO "cohort" VALUES
('1', '1995', 'law', '1', '1'),
('3', '1995', 'law', '1', '1'),
('5', '1995', 'law', '1', '1'),
('7', '1995', 'law', '1', '1'),
('9', '1995', 'law', '1', '1'),
('11', '1995', 'law', '1', '1'),
('13', '1995', 'law', '1', '1'),
('15', '1995', 'law', '1', '1'),
('17', '1995', 'law', '1', '1'),
('19', '1995', 'law', '1', '1'),
('21', '1995', 'law', '1', '1'),
('23', '1995', 'law', '1', '1'),
('16', '1995', 'art', '1', '0'),
('22', '1995', 'art', '1', '0'),
('14', '1995', 'art', '1', '0'),
('2', '1995', 'art', '1', '0'),
('10', '1995', 'art', '1', '0'),
('18', '1995', 'art', '1', '0'),
('8', '1995', 'art', '1', '0'),
('4', '1995', 'art', '1', '0'),
('24', '1995', 'art', '1', '0'),
('12', '1995', 'art', '1', '0'),
('20', '1995', 'art', '1', '0'),
('6', '1995', 'art', '1', '0');
CREATE TABLE degree(id INTEGER, term INTEGER);
INSERT INTO "degree" VALUES
('1', '19983'),
('3', '19983'),
('5', '19983'),
('7', '19983'),
('9', '19983'),
('11', '19983'),
('13', '19983'),
('15', '19983'),
('17', '19983'),
('19', '19983'),
('21', '19983'),
('23', '19983');
CREATE TABLE forecasts(college VARCHAR, prediction VARCHAR, probability DOUBLE, "rule" VARCHAR, node_id INTEGER, actual INTEGER, model VARCHAR, "version" INTEGER);
INSERT INTO "forecasts" VALUES
('College F', '1', '0.5', 'all rows', '1', '1', 'popularity', '1'),
('College G', '1', '0.5', 'all rows', '1', '0', 'popularity', '1'),
('College E', '1', '0.5', 'all rows', '1', '0', 'popularity', '1'),
('College B', '1', '0.5', 'all rows', '1', '0', 'popularity', '1'),
('College H', '1', '0.5', 'all rows', '1', '1', 'popularity', '1'),
('College D', '1', '0.5', 'all rows', '1', '1', 'popularity', '1'),
('College C', '1', '0.5', 'all rows', '1', '0', 'popularity', '1'),
('College A', '1', '0.5', 'all rows', '1', '1', 'popularity', '1');
CREATE TABLE job_scores(id INTEGER, node_id INTEGER, prediction VARCHAR, probability DOUBLE, model VARCHAR, "version" INTEGER);
INSERT INTO "job_scores" VALUES
('1', '3', '1', '1.0', 'grad', '2'),
('2', '2', '0', '0.0', 'grad', '2'),
('3', '3', '1', '1.0', 'grad', '2'),
('4', '2', '0', '0.0', 'grad', '2'),
('5', '3', '1', '1.0', 'grad', '2'),
('6', '2', '0', '0.0', 'grad', '2'),
('7', '3', '1', '1.0', 'grad', '2'),
('8', '2', '0', '0.0', 'grad', '2'),
('9', '3', '1', '1.0', 'grad', '2'),
('10', '2', '0', '0.0', 'grad', '2'),
('11', '3', '1', '1.0', 'grad', '2'),
('12', '2', '0', '0.0', 'grad', '2'),
('13', '3', '1', '1.0', 'grad', '2'),
('14', '2', '0', '0.0', 'grad', '2'),
('15', '3', '1', '1.0', 'grad', '2'),
('16', '2', '0', '0.0', 'grad', '2'),
('17', '3', '1', '1.0', 'grad', '2'),
('18', '2', '0', '0.0', 'grad', '2'),
('19', '3', '1', '1.0', 'grad', '2'),
('20', '2', '0', '0.0', 'grad', '2'),
('21', '3', '1', '1.0', 'grad', '2'),
('22', '2', '0', '0.0', 'grad', '2'),
('23', '3', '1', '1.0', 'grad', '2'),
('24', '2', '0', '0.0', 'grad', '2');
CREATE TABLE "passing"(college VARCHAR, yr INTEGER, score INTEGER);
INSERT INTO "passing" VALUES
('College A', '2002', '592'),
('College A', '2003', '503'),
('College A', '2004', '567'),
('College A', '2005', '528'),
('College A', '2006', '597'),
('College B', '2002', '556'),
('College B', '2003', '563'),
('College B', '2004', '570'),
('College B', '2005', '529'),
('College B', '2006', '544'),
('College C', '2002', '529'),
('College C', '2003', '586'),
('College C', '2004', '528'),
('College C', '2005', '597'),
('College C', '2006', '558'),
('College D', '2002', '537'),
('College D', '2003', '502'),
('College D', '2004', '553'),
('College D', '2005', '571'),
('College D', '2006', '582'),
('College E', '2002', '512'),
('College E', '2003', '523'),
('College E', '2004', '580'),
('College E', '2005', '592'),
('College E', '2006', '537'),
('College F', '2002', '515'),
('College F', '2003', '595'),
('College F', '2004', '542'),
('College F', '2005', '592'),
('College F', '2006', '591'),
('College G', '2002', '564'),
('College G', '2003', '554'),
('College G', '2004', '564'),
('College G', '2005', '585'),
('College G', '2006', '524'),
('College H', '2002', '538'),
('College H', '2003', '536'),
('College H', '2004', '575'),
('College H', '2005', '563'),
('College H', '2006', '564');
CREATE TABLE scores(id INTEGER, node_id INTEGER, prediction VARCHAR, probability DOUBLE, model VARCHAR, "version" INTEGER);
INSERT INTO "scores" VALUES
('1', '3', '1', '1.0', 'grad', '1'),
('2', '2', '0', '0.0', 'grad', '1'),
('3', '3', '1', '1.0', 'grad', '1'),
('4', '2', '0', '0.0', 'grad', '1'),
('5', '3', '1', '1.0', 'grad', '1'),
('6', '2', '0', '0.0', 'grad', '1'),
('7', '3', '1', '1.0', 'grad', '1'),
('8', '2', '0', '0.0', 'grad', '1'),
('9', '3', '1', '1.0', 'grad', '1'),
('10', '2', '0', '0.0', 'grad', '1'),
('11', '3', '1', '1.0', 'grad', '1'),
('12', '2', '0', '0.0', 'grad', '1'),
('13', '3', '1', '1.0', 'grad', '1'),
('14', '2', '0', '0.0', 'grad', '1'),
('15', '3', '1', '1.0', 'grad', '1'),
('16', '2', '0', '0.0', 'grad', '1'),
('17', '3', '1', '1.0', 'grad', '1'),
('18', '2', '0', '0.0', 'grad', '1'),
('19', '3', '1', '1.0', 'grad', '1'),
('20', '2', '0', '0.0', 'grad', '1'),
('21', '3', '1', '1.0', 'grad', '1'),
('22', '2', '0', '0.0', 'grad', '1'),
('23', '3', '1', '1.0', 'grad', '1'),
('24', '2', '0', '0.0', 'grad', '1');
CREATE TABLE sqltree_alembic_version(version_num VARCHAR, PRIMARY KEY(version_num));
INSERT INTO "sqltree_alembic_version" VALUES
('0005');
CREATE TABLE sqltree_answers(model VARCHAR, "version" INTEGER, column_id INTEGER, value_id INTEGER, "value" VARCHAR NOT NULL, answer VARCHAR NOT NULL, PRIMARY KEY(model, "version", column_id, value_id));
CREATE TABLE sqltree_candidates(model VARCHAR, "version" INTEGER, tree_id INTEGER, node_id INTEGER, place INTEGER, column_id INTEGER NOT NULL, question VARCHAR NOT NULL, gain DOUBLE NOT NULL, split_information DOUBLE NOT NULL, gini_gain DOUBLE NOT NULL, chi2 DOUBLE NOT NULL, p_value DOUBLE NOT NULL, admissible BOOLEAN NOT NULL, PRIMARY KEY(model, "version", tree_id, node_id, place));
INSERT INTO "sqltree_candidates" VALUES
('grad', '1', '1', '1', '1', '2', 'major is "art"', '1.0', '1.0', '0.5', '24.0', '9.633570086430959e-07', 'True'),
('grad', '2', '1', '1', '1', '3', 'exam <= 67 (or missing)', '1.0', '1.0', '0.5', '24.0', '9.633570086430959e-07', 'True');
CREATE TABLE sqltree_classes(model VARCHAR, "version" INTEGER, class_id INTEGER, "label" VARCHAR NOT NULL, PRIMARY KEY(model, "version", class_id));
INSERT INTO "sqltree_classes" VALUES
('grad', '1', '0', '0'),
('grad', '1', '1', '1'),
('grad', '2', '0', '0'),
('grad', '2', '1', '1'),
('popularity', '1', '0', '0'),
('popularity', '1', '1', '1'),
('marks', '1', '0', '0'),
('marks', '1', '1', '1');
CREATE TABLE sqltree_columns(model VARCHAR, "version" INTEGER, column_id INTEGER, "name" VARCHAR NOT NULL, kind VARCHAR NOT NULL, native_type VARCHAR NOT NULL, is_key BOOLEAN NOT NULL, "role" VARCHAR NOT NULL, note VARCHAR NOT NULL, stray_code_points VARCHAR NOT NULL, rows_missing BIGINT NOT NULL, PRIMARY KEY(model, "version", column_id));
INSERT INTO "sqltree_columns" VALUES
('grad', '1', '1', 'id', 'integer', 'INTEGER', 'False', 'left out', 'not in --features', '', '0'),
('grad', '1', '2', 'major', 'text', 'VARCHAR', 'False', 'categorical', '', '', '0'),
('grad', '1', '3', 'exam', 'integer', 'INTEGER', 'False', 'left out', 'not in --features', '', '0'),
('grad', '1', '4', 'quiz', 'integer', 'INTEGER', 'False', 'left out', 'not in --features', '', '0'),
('grad', '1', '5', 'passed', 'integer', 'INTEGER', 'False', 'target', '', '', '0'),
('grad', '2', '1', 'id', 'integer', 'INTEGER', 'False', 'left out', 'not in --features', '', '0'),
('grad', '2', '2', 'major', 'text', 'VARCHAR', 'False', 'left out', 'not in --features', '', '0'),
('grad', '2', '3', 'exam', 'integer', 'INTEGER', 'False', 'ordered', 'likely leak: it nearly gives the target away; consider --exclude', '', '0'),
('grad', '2', '4', 'quiz', 'integer', 'INTEGER', 'False', 'left out', 'not in --features', '', '0'),
('grad', '2', '5', 'passed', 'integer', 'INTEGER', 'False', 'target', '', '', '0'),
('popularity', '1', '1', 'rise', 'integer', 'integer', 'False', 'target', '', '', '0'),
('popularity', '1', '2', 'ratio_1', 'decimal', 'decimal(24,4)', 'False', 'ordered', '', '', '0'),
('popularity', '1', '3', 'ratio_2', 'decimal', 'decimal(24,4)', 'False', 'ordered', '', '', '0'),
('popularity', '1', '4', 'score_1', 'decimal', 'decimal(24,4)', 'False', 'ordered', '', '', '0'),
('popularity', '1', '5', 'score_2', 'decimal', 'decimal(24,4)', 'False', 'ordered', '', '', '0'),
('popularity', '1', '6', 'score_3', 'decimal', 'decimal(24,4)', 'False', 'ordered', '', '', '0'),
('marks', '1', '1', 'id', 'integer', 'INTEGER', 'False', 'left out', '', '', '0'),
('marks', '1', '2', 'major', 'text', 'VARCHAR', 'False', 'left out', '', '', '0'),
('marks', '1', '3', 'exam', 'integer', 'INTEGER', 'False', 'ordered', '', '', '0'),
('marks', '1', '4', 'quiz', 'integer', 'INTEGER', 'False', 'ordered', '', '', '0'),
('marks', '1', '5', 'passed', 'integer', 'INTEGER', 'False', 'target', '', '', '0');
CREATE TABLE sqltree_figures(model VARCHAR, "version" INTEGER, figure_id INTEGER, series VARCHAR NOT NULL, "name" VARCHAR NOT NULL, "value" DOUBLE NOT NULL, PRIMARY KEY(model, "version", figure_id));
INSERT INTO "sqltree_figures" VALUES
('popularity', '1', '1', 'did not rise', '1/1', '4.0'),
('popularity', '1', '2', 'rose', '1/1', '4.0'),
('popularity', '1', '3', 'ratios', '-1.0', '2.0'),
('popularity', '1', '4', 'ratios', '-0.7', '1.0'),
('popularity', '1', '5', 'ratios', '-0.1', '1.0'),
('popularity', '1', '6', 'ratios', '0.2', '1.0'),
('popularity', '1', '7', 'ratios', '0.5', '2.0'),
('popularity', '1', '8', 'ratios', '0.8', '1.0'),
('popularity', '1', '9', 'right by min_split', '2', '6.0'),
('popularity', '1', '10', 'right by min_split', '5', '6.0'),
('popularity', '1', '11', 'right by min_split', '10', '4.0'),
('popularity', '1', '12', 'right by min_split', '20', '4.0'),
('popularity', '1', '13', 'right by min_split', '40', '4.0'),
('popularity', '1', '14', 'right by min_split', '80', '4.0'),
('popularity', '1', '15', 'counts', 'blank_rows', '0.0'),
('popularity', '1', '16', 'counts', 'new', '0.0'),
('popularity', '1', '17', 'counts', 'panel', '8.0'),
('popularity', '1', '18', 'counts', 'repeated_keys', '0.0'),
('popularity', '1', '19', 'counts', 'tied_scores', '2.0'),
('popularity', '1', '20', 'counts', 'with_gaps', '0.0'),
('popularity', '1', '21', 'counts', 'skipped_groups', '0.0'),
('marks', '1', '1', 'failed', '-0.55', '0.0'),
('marks', '1', '2', 'failed', '-0.5', '0.0'),
('marks', '1', '3', 'failed', '-0.45', '0.0'),
('marks', '1', '4', 'failed', '-0.4', '0.0'),
('marks', '1', '5', 'failed', '-0.35', '1.0'),
('marks', '1', '6', 'failed', '-0.3', '3.0'),
('marks', '1', '7', 'failed', '-0.25', '1.0'),
('marks', '1', '8', 'failed', '-0.2', '1.0'),
('marks', '1', '9', 'failed', '-0.15', '3.0'),
('marks', '1', '10', 'failed', '-0.1', '1.0'),
('marks', '1', '11', 'failed', '-0.05', '1.0'),
('marks', '1', '12', 'failed', '0.0', '1.0'),
('marks', '1', '13', 'failed', '0.05', '0.0'),
('marks', '1', '14', 'failed', '0.1', '0.0'),
('marks', '1', '15', 'failed', '0.15', '0.0'),
('marks', '1', '16', 'failed', '0.2', '0.0'),
('marks', '1', '17', 'failed', '0.25', '0.0'),
('marks', '1', '18', 'failed', '0.3', '0.0'),
('marks', '1', '19', 'failed', '0.35', '0.0'),
('marks', '1', '20', 'failed', '0.4', '0.0'),
('marks', '1', '21', 'failed', '0.45', '0.0'),
('marks', '1', '22', 'failed', '0.5', '0.0'),
('marks', '1', '23', 'passed', '-0.55', '0.0'),
('marks', '1', '24', 'passed', '-0.5', '0.0'),
('marks', '1', '25', 'passed', '-0.45', '0.0'),
('marks', '1', '26', 'passed', '-0.4', '0.0'),
('marks', '1', '27', 'passed', '-0.35', '0.0'),
('marks', '1', '28', 'passed', '-0.3', '0.0'),
('marks', '1', '29', 'passed', '-0.25', '0.0'),
('marks', '1', '30', 'passed', '-0.2', '0.0'),
('marks', '1', '31', 'passed', '-0.15', '0.0'),
('marks', '1', '32', 'passed', '-0.1', '0.0'),
('marks', '1', '33', 'passed', '-0.05', '0.0'),
('marks', '1', '34', 'passed', '0.0', '3.0'),
('marks', '1', '35', 'passed', '0.05', '1.0'),
('marks', '1', '36', 'passed', '0.1', '3.0'),
('marks', '1', '37', 'passed', '0.15', '3.0'),
('marks', '1', '38', 'passed', '0.2', '0.0'),
('marks', '1', '39', 'passed', '0.25', '2.0'),
('marks', '1', '40', 'passed', '0.3', '0.0'),
('marks', '1', '41', 'passed', '0.35', '0.0'),
('marks', '1', '42', 'passed', '0.4', '0.0'),
('marks', '1', '43', 'passed', '0.45', '0.0'),
('marks', '1', '44', 'passed', '0.5', '0.0');
CREATE TABLE sqltree_loads(table_key VARCHAR, digest VARCHAR, table_name VARCHAR, file_name VARCHAR, loaded_at TIMESTAMP, file_rows BIGINT, table_rows BIGINT, provisional_columns VARCHAR, PRIMARY KEY(table_key, digest));
INSERT INTO "sqltree_loads" VALUES
('264c8c381bf16c982a4e59b0dd4c6f7808c51a05f64c35db42cc78a2a72875bb', 'd0c81f0ff26f321bf3498072ad7f99af0c64a86a9461cbd6cb48fedf658fcf2c', 'student', 'student.csv', '2027-01-01 10:35:34', '24', '24', 'major'),
('599f7703547e9c8e980f44d7d192d978b9e70386af1812b2042beeaf4ba03dfb', 'e945654fa8b672c779fd601f3007bf2ff8fe675457e49a89b05669bf4ee46855', 'term', 'term.csv', '2027-01-01 10:35:34', '25', '25', ''),
('b308a7f43bba8e7a366b727432ab89f76b3608937163b6b4e517ac9d3a5f0b3e', '79d788f95fe33280e3ee9730008031c31031bcb203eebce5ba3949f605ad6661', 'degree', 'degree.csv', '2027-01-01 10:35:35', '12', '12', ''),
('57777d28b11a44a474e1c1dbc080e10f43587ad7b4745184474cf3c75c9e471f', '2571f4fa0b6008b7cac51a83b5588a66eadd0810596894f1512cbc9c2fa36bbc', 'passing', 'lines.csv', '2027-01-01 10:35:35', '40', '40', 'college');
CREATE TABLE sqltree_names(model VARCHAR, current_version INTEGER, last_version INTEGER NOT NULL, PRIMARY KEY(model));
INSERT INTO "sqltree_names" VALUES
('grad', '1', '2'),
('popularity', '1', '1'),
('marks', '1', '1');
CREATE TABLE sqltree_nodes(model VARCHAR, "version" INTEGER, tree_id INTEGER, node_id INTEGER, parent_id INTEGER, depth INTEGER NOT NULL, is_leaf BOOLEAN NOT NULL, rule_text VARCHAR NOT NULL, where_sql VARCHAR NOT NULL, n BIGINT NOT NULL, prediction VARCHAR NOT NULL, probability DOUBLE NOT NULL, ci_low DOUBLE NOT NULL, ci_high DOUBLE NOT NULL, stop_reason VARCHAR, PRIMARY KEY(model, "version", tree_id, node_id));
INSERT INTO "sqltree_nodes" VALUES
('grad', '1', '1', '1', NULL, '0', 'False', 'all rows', '1 = 1', '24', '1', '0.5', '0.3142742581957335', '0.6857257418042665', NULL),
('grad', '1', '1', '2', '1', '1', 'True', 'major is "art"', 'LOWER(TRIM(major COLLATE "C")) = ''art''', '12', '0', '0.0', '0.0', '0.24249400665524087', 'pure'),
('grad', '1', '1', '3', '1', '1', 'True', 'major is not "art" (or missing)', '(LOWER(TRIM(major COLLATE "C")) != ''art'' OR major IS NULL)', '12', '1', '1.0', '0.7575059933447592', '1.0', 'pure'),
('grad', '2', '1', '1', NULL, '0', 'False', 'all rows', '1 = 1', '24', '1', '0.5', '0.3142742581957335', '0.6857257418042665', NULL),
('grad', '2', '1', '2', '1', '1', 'True', 'exam <= 67 (or missing)', '(exam <= 67 OR exam IS NULL)', '12', '0', '0.0', '0.0', '0.24249400665524087', 'pure'),
('grad', '2', '1', '3', '1', '1', 'True', 'exam > 67', 'exam > 67', '12', '1', '1.0', '0.7575059933447592', '1.0', 'pure'),
('popularity', '1', '1', '1', NULL, '0', 'True', 'all rows', '1 = 1', '8', '1', '0.5', '0.21521606221387757', '0.7847839377861224', 'min_split');
CREATE TABLE sqltree_node_counts(model VARCHAR, "version" INTEGER, tree_id INTEGER, node_id INTEGER, class_id INTEGER, n BIGINT NOT NULL, PRIMARY KEY(model, "version", tree_id, node_id, class_id));
INSERT INTO "sqltree_node_counts" VALUES
('grad', '1', '1', '1', '0', '12'),
('grad', '1', '1', '1', '1', '12'),
('grad', '1', '1', '2', '0', '12'),
('grad', '1', '1', '2', '1', '0'),
('grad', '1', '1', '3', '0', '0'),
('grad', '1', '1', '3', '1', '12'),
('grad', '2', '1', '1', '0', '12'),
('grad', '2', '1', '1', '1', '12'),
('grad', '2', '1', '2', '0', '12'),
('grad', '2', '1', '2', '1', '0'),
('grad', '2', '1', '3', '0', '0'),
('grad', '2', '1', '3', '1', '12'),
('popularity', '1', '1', '1', '0', '4'),
('popularity', '1', '1', '1', '1', '4');
CREATE TABLE sqltree_owners(model VARCHAR, job VARCHAR NOT NULL, PRIMARY KEY(model));
INSERT INTO "sqltree_owners" VALUES
('grad', '<folder>/job.toml');
CREATE TABLE sqltree_planes(model VARCHAR, "version" INTEGER, cut_off DOUBLE NOT NULL, pass_mark DOUBLE, rule_sql VARCHAR NOT NULL, failed_below BIGINT NOT NULL, passed_below BIGINT NOT NULL, failed_above BIGINT NOT NULL, passed_above BIGINT NOT NULL, PRIMARY KEY(model, "version"));
INSERT INTO "sqltree_planes" VALUES
('marks', '1', '0.6747622', NULL, '0.0117146375e0 * COALESCE(exam, 0) + -0.0017146375e0 * COALESCE(quiz, 0) >= 0.6747622e0', '11', '0', '1', '12');
CREATE TABLE sqltree_plane_marks(model VARCHAR, "version" INTEGER, component_id INTEGER, mark_id INTEGER, column_id INTEGER NOT NULL, full_marks DOUBLE NOT NULL, PRIMARY KEY(model, "version", component_id, mark_id));
INSERT INTO "sqltree_plane_marks" VALUES
('marks', '1', '1', '1', '3', '100.0'),
('marks', '1', '2', '1', '4', '100.0');
CREATE TABLE sqltree_plane_weights(model VARCHAR, "version" INTEGER, component_id INTEGER, "name" VARCHAR NOT NULL, weight DOUBLE NOT NULL, PRIMARY KEY(model, "version", component_id));
INSERT INTO "sqltree_plane_weights" VALUES
('marks', '1', '1', 'exam', '1.17146375'),
('marks', '1', '2', 'quiz', '-0.17146375');
CREATE TABLE sqltree_predicates(model VARCHAR, "version" INTEGER, tree_id INTEGER, node_id INTEGER, column_id INTEGER NOT NULL, "operator" VARCHAR NOT NULL, above VARCHAR, up_to VARCHAR, takes_missing BOOLEAN NOT NULL, saw_missing BOOLEAN NOT NULL, PRIMARY KEY(model, "version", tree_id, node_id));
INSERT INTO "sqltree_predicates" VALUES
('grad', '1', '1', '2', '2', 'in', NULL, NULL, 'False', 'False'),
('grad', '1', '1', '3', '2', 'not in', NULL, NULL, 'True', 'False'),
('grad', '2', '1', '2', '3', 'range', NULL, '67', 'True', 'False'),
('grad', '2', '1', '3', '3', 'range', '67', NULL, 'False', 'False');
CREATE TABLE sqltree_predicate_values(model VARCHAR, "version" INTEGER, tree_id INTEGER, node_id INTEGER, value_id INTEGER, "value" VARCHAR NOT NULL, is_listed BOOLEAN NOT NULL, PRIMARY KEY(model, "version", tree_id, node_id, value_id));
INSERT INTO "sqltree_predicate_values" VALUES
('grad', '1', '1', '2', '1', 'art', 'True'),
('grad', '1', '1', '3', '1', 'art', 'True'),
('grad', '1', '1', '3', '2', 'law', 'False');
CREATE TABLE sqltree_promotions(model VARCHAR, "version" INTEGER, promoted_at TIMESTAMP NOT NULL, PRIMARY KEY(model, "version"));
INSERT INTO "sqltree_promotions" VALUES
('grad', '2', '2027-01-01 10:35:44'),
('grad', '1', '2027-01-01 10:35:46'),
('popularity', '1', '2027-01-01 10:35:50'),
('marks', '1', '2027-01-01 10:35:51');
CREATE TABLE sqltree_questions(model VARCHAR, "version" INTEGER, column_id INTEGER, "label" VARCHAR NOT NULL, question VARCHAR NOT NULL, PRIMARY KEY(model, "version", column_id));
CREATE TABLE sqltree_runs(model VARCHAR, run_id INTEGER, job VARCHAR NOT NULL, started_at TIMESTAMP NOT NULL, finished_at TIMESTAMP, outcome VARCHAR NOT NULL, "version" INTEGER, message VARCHAR, PRIMARY KEY(model, run_id));
INSERT INTO "sqltree_runs" VALUES
('grad', '1', '<folder>/job.toml', '2027-01-01 10:35:42', '2027-01-01 10:35:45', 'done', '2', NULL);
CREATE TABLE sqltree_run_steps(model VARCHAR, run_id INTEGER, step_id INTEGER, step VARCHAR NOT NULL, started_at TIMESTAMP NOT NULL, finished_at TIMESTAMP, outcome VARCHAR NOT NULL, message VARCHAR, PRIMARY KEY(model, run_id, step_id));
INSERT INTO "sqltree_run_steps" VALUES
('grad', '1', '1', 'train', '2027-01-01 10:35:42', '2027-01-01 10:35:43', 'done', 'grad@2: 2 leaves from 24 rows'),
('grad', '1', '2', 'test', '2027-01-01 10:35:43', '2027-01-01 10:35:44', 'done', '24 rows; AUC 1.000; --min-auc 0.6 passed: it is 1.000'),
('grad', '1', '3', 'promote', '2027-01-01 10:35:44', '2027-01-01 10:35:45', 'done', 'grad@2 is current, in place of grad@1.'),
('grad', '1', '4', 'score', '2027-01-01 10:35:45', '2027-01-01 10:35:45', 'done', 'Scored 24 rows with grad@2 into job_scores.');
CREATE TABLE sqltree_scoring_views(model VARCHAR, view_id INTEGER, "version" INTEGER NOT NULL, source_database VARCHAR NOT NULL, view_name VARCHAR NOT NULL, source_table VARCHAR NOT NULL, key_column VARCHAR NOT NULL, source_filter VARCHAR, PRIMARY KEY(model, view_id));
INSERT INTO "sqltree_scoring_views" VALUES
('grad', '1', '1', '<folder>/released.duckdb', 'live', 'student', 'id', NULL);
CREATE TABLE sqltree_settings(model VARCHAR, "version" INTEGER, "name" VARCHAR, "value" VARCHAR NOT NULL, PRIMARY KEY(model, "version", "name"));
INSERT INTO "sqltree_settings" VALUES
('grad', '1', 'algorithm', 'chi2'),
('grad', '1', 'max_depth', '200'),
('grad', '1', 'min_leaf', '1'),
('grad', '1', 'min_split', '2'),
('grad', '1', 'max_bins', '1024'),
('grad', '1', 'complete_cases', 'false'),
('grad', '1', 'seed', '1'),
('grad', '1', 'significance', '0.9'),
('grad', '1', 'sampling_error', '1.0'),
('grad', '1', 'error_at', 'node'),
('grad', '1', 'one_sided', 'false'),
('grad', '1', 'permutations', '0'),
('grad', '2', 'algorithm', 'chi2'),
('grad', '2', 'max_depth', '1'),
('grad', '2', 'min_leaf', '1'),
('grad', '2', 'min_split', '2'),
('grad', '2', 'max_bins', '1024'),
('grad', '2', 'complete_cases', 'false'),
('grad', '2', 'seed', '1'),
('grad', '2', 'significance', '0.9'),
('grad', '2', 'sampling_error', '1'),
('grad', '2', 'error_at', 'node'),
('grad', '2', 'one_sided', 'false'),
('grad', '2', 'permutations', '0'),
('popularity', '1', 'algorithm', 'gain-ratio'),
('popularity', '1', 'max_depth', '200'),
('popularity', '1', 'min_leaf', '1'),
('popularity', '1', 'min_split', '10'),
('popularity', '1', 'max_bins', '1024'),
('popularity', '1', 'complete_cases', 'false'),
('popularity', '1', 'seed', '1'),
('popularity', '1', 'item', 'college'),
('popularity', '1', 'time', 'yr'),
('popularity', '1', 'value', 'score'),
('popularity', '1', 'by', ''),
('popularity', '1', 'forecast', '2006'),
('popularity', '1', 'window', '3'),
('marks', '1', 'margin', '0.1');
CREATE TABLE sqltree_stand_ins(model VARCHAR, "version" INTEGER, column_id INTEGER, value_id INTEGER, "value" VARCHAR NOT NULL, PRIMARY KEY(model, "version", column_id, value_id));
CREATE TABLE sqltree_tests(model VARCHAR, "version" INTEGER, test_id INTEGER, tested_at TIMESTAMP NOT NULL, source_table VARCHAR NOT NULL, source_filter VARCHAR, n BIGINT NOT NULL, rows_skipped BIGINT NOT NULL, accuracy DOUBLE NOT NULL, auc DOUBLE, predicted_rate DOUBLE NOT NULL, actual_rate DOUBLE NOT NULL, rejected_fraction DOUBLE NOT NULL, PRIMARY KEY(model, "version", test_id));
INSERT INTO "sqltree_tests" VALUES
('grad', '1', '1', '2027-01-01 10:35:42', 'student', NULL, '24', '0', '1.0', '1.0', '0.5', '0.5', '0.0'),
('grad', '2', '1', '2027-01-01 10:35:44', 'student', NULL, '24', '0', '1.0', '1.0', '0.5', '0.5', '0.0');
CREATE TABLE sqltree_test_classes(model VARCHAR, "version" INTEGER, test_id INTEGER, class_id INTEGER, "label" VARCHAR NOT NULL, PRIMARY KEY(model, "version", test_id, class_id));
INSERT INTO "sqltree_test_classes" VALUES
('grad', '1', '1', '0', '0'),
('grad', '1', '1', '1', '1'),
('grad', '2', '1', '0', '0'),
('grad', '2', '1', '1', '1');
CREATE TABLE sqltree_test_counts(model VARCHAR, "version" INTEGER, test_id INTEGER, node_id INTEGER, class_id INTEGER, n BIGINT NOT NULL, PRIMARY KEY(model, "version", test_id, node_id, class_id));
INSERT INTO "sqltree_test_counts" VALUES
('grad', '1', '1', '2', '0', '12'),
('grad', '1', '1', '2', '1', '0'),
('grad', '1', '1', '3', '0', '0'),
('grad', '1', '1', '3', '1', '12'),
('grad', '2', '1', '2', '0', '12'),
('grad', '2', '1', '2', '1', '0'),
('grad', '2', '1', '3', '0', '0'),
('grad', '2', '1', '3', '1', '12');
CREATE TABLE sqltree_test_detours(model VARCHAR, "version" INTEGER, test_id INTEGER, detour_id INTEGER, column_name VARCHAR NOT NULL, was_missing BOOLEAN NOT NULL, n BIGINT NOT NULL, PRIMARY KEY(model, "version", test_id, detour_id));
CREATE TABLE sqltree_test_groups(model VARCHAR, "version" INTEGER, test_id INTEGER, group_id INTEGER, column_name VARCHAR NOT NULL, "label" VARCHAR NOT NULL, PRIMARY KEY(model, "version", test_id, group_id));
CREATE TABLE sqltree_test_group_counts(model VARCHAR, "version" INTEGER, test_id INTEGER, group_id INTEGER, node_id INTEGER, class_id INTEGER, n BIGINT NOT NULL, PRIMARY KEY(model, "version", test_id, group_id, node_id, class_id));
CREATE TABLE sqltree_test_leaves(model VARCHAR, "version" INTEGER, test_id INTEGER, node_id INTEGER, n BIGINT NOT NULL, rate DOUBLE, p_value DOUBLE, is_rejected BOOLEAN, PRIMARY KEY(model, "version", test_id, node_id));
INSERT INTO "sqltree_test_leaves" VALUES
('grad', '1', '1', '2', '12', '0.0', '1.0', 'False'),
('grad', '1', '1', '3', '12', '1.0', '1.0', 'False'),
('grad', '2', '1', '2', '12', '0.0', '1.0', 'False'),
('grad', '2', '1', '3', '12', '1.0', '1.0', 'False');
CREATE TABLE sqltree_trees(model VARCHAR, "version" INTEGER, tree_id INTEGER, group_label VARCHAR NOT NULL, PRIMARY KEY(model, "version", tree_id));
INSERT INTO "sqltree_trees" VALUES
('popularity', '1', '1', 'all');
CREATE TABLE sqltree_versions(model VARCHAR, "version" INTEGER, kind VARCHAR NOT NULL, created_at TIMESTAMP NOT NULL, source_database VARCHAR NOT NULL, source_dialect VARCHAR NOT NULL, source_table VARCHAR NOT NULL, source_filter VARCHAR, rows_used BIGINT NOT NULL, rows_skipped BIGINT NOT NULL, rows_incomplete BIGINT NOT NULL, positive_class VARCHAR, pools_other_classes BOOLEAN NOT NULL, PRIMARY KEY(model, "version"));
INSERT INTO "sqltree_versions" VALUES
('grad', '1', 'tree', '2027-01-01 10:35:38', 'released.duckdb', 'duckdb', 'student', NULL, '24', '0', '0', '1', 'False'),
('grad', '2', 'tree', '2027-01-01 10:35:42', 'released.duckdb', 'duckdb', 'student', NULL, '24', '0', '0', '1', 'False'),
('popularity', '1', 'popularity', '2027-01-01 10:35:49', 'released.duckdb', 'duckdb', 'passing', NULL, '8', '0', '0', '1', 'False'),
('marks', '1', 'plane', '2027-01-01 10:35:51', 'released.duckdb', 'duckdb', 'student', NULL, '24', '0', '0', '1', 'False');
CREATE TABLE student(id INTEGER, major VARCHAR, exam INTEGER, quiz INTEGER, passed INTEGER);
INSERT INTO "student" VALUES
('1', 'law', '69', '66', '1'),
('2', 'art', '67', '81', '0'),
('3', 'law', '89', '34', '1'),
('4', 'art', '48', '37', '0'),
('5', 'law', '80', '78', '1'),
('6', 'art', '54', '60', '0'),
('7', 'law', '85', '54', '1'),
('8', 'art', '65', '43', '0'),
('9', 'law', '68', '61', '1'),
('10', 'art', '40', '87', '0'),
('11', 'law', '91', '54', '1'),
('12', 'art', '53', '68', '0'),
('13', 'law', '89', '79', '1'),
('14', 'art', '40', '74', '0'),
('15', 'law', '79', '47', '1'),
('16', 'art', '63', '81', '0'),
('17', 'law', '72', '67', '1'),
('18', 'art', '43', '87', '0'),
('19', 'law', '75', '31', '1'),
('20', 'art', '40', '31', '0'),
('21', 'law', '85', '64', '1'),
('22', 'art', '40', '86', '0'),
('23', 'law', '77', '73', '1'),
('24', 'art', '46', '57', '0');
CREATE TABLE term(id INTEGER, term INTEGER);
INSERT INTO "term" VALUES
('1', '19951'),
('2', '19951'),
('3', '19951'),
('4', '19951'),
('5', '19951'),
('6', '19951'),
('7', '19951'),
('8', '19951'),
('9', '19951'),
('10', '19951'),
('11', '19951'),
('12', '19951'),
('13', '19951'),
('14', '19951'),
('15', '19951'),
('16', '19951'),
('17', '19951'),
('18', '19951'),
('19', '19951'),
('20', '19951'),
('21', '19951'),
('22', '19951'),
('23', '19951'),
('24', '19951'),
('1', '20021');
CREATE VIEW live AS SELECT sqltree_scores_3bf1c1c1.sqltree_0 AS id, sqltree_scores_3bf1c1c1.sqltree_1 AS node_id, CASE  WHEN ((sqltree_scores_3bf1c1c1.sqltree_1 = 2)) THEN ('0') WHEN ((sqltree_scores_3bf1c1c1.sqltree_1 = 3)) THEN ('1') ELSE NULL END AS prediction, CASE  WHEN ((sqltree_scores_3bf1c1c1.sqltree_1 = 2)) THEN (CAST('0.0' AS DOUBLE)) WHEN ((sqltree_scores_3bf1c1c1.sqltree_1 = 3)) THEN (CAST('1.0' AS DOUBLE)) ELSE NULL END AS probability, 'grad' AS model, 1 AS "version" FROM (SELECT id AS sqltree_0, CASE  WHEN ((lower(main."trim"(major COLLATE C)) = 'art')) THEN (2) ELSE 3 END AS sqltree_1 FROM student) AS sqltree_scores_3bf1c1c1;
CREATE VIEW sqltree_class_counts AS SELECT a.model AS model, a."version" AS "version", COALESCE((a."version" = c.current_version), CAST('f' AS BOOLEAN)) AS is_current, a.node_id AS node_id, b."label" AS "label", a.n AS n, a.tree_id AS tree_id FROM sqltree_node_counts AS a INNER JOIN sqltree_names AS c ON ((c.model = a.model)) INNER JOIN sqltree_classes AS b ON (((b.model = a.model) AND (b."version" = a."version") AND (b.class_id = a.class_id)));
CREATE VIEW sqltree_leaf_tests AS SELECT a.model AS model, a."version" AS "version", COALESCE((a."version" = c.current_version), CAST('f' AS BOOLEAN)) AS is_current, a.test_id AS test_id, a.node_id AS node_id, b.rule_text AS rule_text, b.probability AS probability, a.n AS n, a.rate AS rate, a.p_value AS p_value, a.is_rejected AS is_rejected FROM sqltree_test_leaves AS a INNER JOIN sqltree_names AS c ON ((c.model = a.model)) INNER JOIN sqltree_nodes AS b ON (((b.model = a.model) AND (b."version" = a."version") AND (b.node_id = a.node_id)));
CREATE VIEW sqltree_leaves AS SELECT a.model AS model, a."version" AS "version", COALESCE((a."version" = c.current_version), CAST('f' AS BOOLEAN)) AS is_current, a.node_id AS node_id, a.depth AS depth, a.rule_text AS rule_text, a.where_sql AS where_sql, a.n AS n, a.prediction AS prediction, a.probability AS probability, a.ci_low AS ci_low, a.ci_high AS ci_high, a.stop_reason AS stop_reason, a.tree_id AS tree_id FROM sqltree_nodes AS a INNER JOIN sqltree_names AS c ON ((c.model = a.model)) WHERE a.is_leaf;
CREATE VIEW sqltree_models AS SELECT a.model AS model, a."version" AS "version", COALESCE((a."version" = c.current_version), CAST('f' AS BOOLEAN)) AS is_current, a.kind AS kind, a.created_at AS created_at, a.source_table AS source_table, a.source_filter AS source_filter, b."name" AS "target", a.positive_class AS positive_class, a.rows_used AS rows_used, a.rows_skipped AS rows_skipped, (SELECT count_star() FROM sqltree_nodes AS b WHERE ((b.model = a.model) AND (b."version" = a."version") AND b.is_leaf)) AS leaves FROM sqltree_versions AS a INNER JOIN sqltree_names AS c ON ((c.model = a.model)) INNER JOIN sqltree_columns AS b ON (((b.model = a.model) AND (b."version" = a."version") AND (b."role" = 'target')));
CREATE VIEW sqltree_rules AS SELECT n.model AS model, n."version" AS "version", COALESCE((n."version" = c.current_version), CAST('f' AS BOOLEAN)) AS is_current, n.node_id AS node_id, n.parent_id AS parent_id, n.depth AS depth, n.is_leaf AS is_leaf, n.rule_text AS rule_text, n.where_sql AS where_sql, n.n AS n, n.prediction AS prediction, n.probability AS probability, n.ci_low AS ci_low, n.ci_high AS ci_high, n.stop_reason AS stop_reason, n.tree_id AS tree_id FROM sqltree_nodes AS n INNER JOIN sqltree_names AS c ON ((c.model = n.model));
CREATE VIEW sqltree_test_results AS SELECT a.model AS model, a."version" AS "version", COALESCE((a."version" = c.current_version), CAST('f' AS BOOLEAN)) AS is_current, a.test_id AS test_id, a.tested_at AS tested_at, a.source_table AS source_table, a.source_filter AS source_filter, a.n AS n, a.rows_skipped AS rows_skipped, a.accuracy AS accuracy, a.auc AS auc, a.predicted_rate AS predicted_rate, a.actual_rate AS actual_rate, a.rejected_fraction AS rejected_fraction FROM sqltree_tests AS a INNER JOIN sqltree_names AS c ON ((c.model = a.model));
COMMENT ON TABLE cohort IS 'sqltree_cohort_c5af6626';
COMMENT ON TABLE forecasts IS 'sqltree_forecasts_e01f9ec0';
COMMENT ON TABLE job_scores IS 'sqltree_scores_bcf8ba15';
COMMENT ON TABLE scores IS 'sqltree_scores_0a693310';
COMMENT ON COLUMN sqltree_class_counts."model" IS 'The name of the model';
COMMENT ON COLUMN sqltree_class_counts."version" IS 'Counts from 1 for each name';
COMMENT ON COLUMN sqltree_class_counts."is_current" IS 'Whether the bare name means this version';
COMMENT ON COLUMN sqltree_class_counts."node_id" IS 'The root is 1';
COMMENT ON COLUMN sqltree_class_counts."label" IS 'A class';
COMMENT ON COLUMN sqltree_class_counts."n" IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN sqltree_class_counts."tree_id" IS '1, unless the model has a tree per group';
COMMENT ON COLUMN sqltree_leaf_tests."model" IS 'The name of the model';
COMMENT ON COLUMN sqltree_leaf_tests."version" IS 'Counts from 1 for each name';
COMMENT ON COLUMN sqltree_leaf_tests."is_current" IS 'Whether the bare name means this version';
COMMENT ON COLUMN sqltree_leaf_tests."test_id" IS 'Counts from 1 for each version';
COMMENT ON COLUMN sqltree_leaf_tests."node_id" IS 'The root is 1';
COMMENT ON COLUMN sqltree_leaf_tests."rule_text" IS 'The path from the root, in words';
COMMENT ON COLUMN sqltree_leaf_tests."probability" IS 'The training rate of the positive class, or else of the prediction';
COMMENT ON COLUMN sqltree_leaf_tests."n" IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN sqltree_leaf_tests."rate" IS 'The test rate that answers to the probability';
COMMENT ON COLUMN sqltree_leaf_tests."p_value" IS 'The chance of so large a difference if there were none';
COMMENT ON COLUMN sqltree_leaf_tests."is_rejected" IS 'Whether the rate differs from training at the 5 percent level';
COMMENT ON COLUMN sqltree_leaves."model" IS 'The name of the model';
COMMENT ON COLUMN sqltree_leaves."version" IS 'Counts from 1 for each name';
COMMENT ON COLUMN sqltree_leaves."is_current" IS 'Whether the bare name means this version';
COMMENT ON COLUMN sqltree_leaves."node_id" IS 'The root is 1';
COMMENT ON COLUMN sqltree_leaves."depth" IS 'The root has 0';
COMMENT ON COLUMN sqltree_leaves."rule_text" IS 'The path from the root, in words';
COMMENT ON COLUMN sqltree_leaves."where_sql" IS 'The path from the root, in the SQL of the source, without the training filter';
COMMENT ON COLUMN sqltree_leaves."n" IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN sqltree_leaves."prediction" IS 'The likeliest class';
COMMENT ON COLUMN sqltree_leaves."probability" IS 'The training rate of the positive class, or else of the prediction';
COMMENT ON COLUMN sqltree_leaves."ci_low" IS 'The low end of the 95 percent Wilson interval of the probability';
COMMENT ON COLUMN sqltree_leaves."ci_high" IS 'The high end of that interval';
COMMENT ON COLUMN sqltree_leaves."stop_reason" IS 'Why a leaf was not split';
COMMENT ON COLUMN sqltree_leaves."tree_id" IS '1, unless the model has a tree per group';
COMMENT ON COLUMN sqltree_models."model" IS 'The name of the model';
COMMENT ON COLUMN sqltree_models."version" IS 'Counts from 1 for each name';
COMMENT ON COLUMN sqltree_models."is_current" IS 'Whether the bare name means this version';
COMMENT ON COLUMN sqltree_models."kind" IS 'tree, popularity or plane';
COMMENT ON COLUMN sqltree_models."created_at" IS 'When it was trained, in UTC';
COMMENT ON COLUMN sqltree_models."source_table" IS 'The table that the rows came from';
COMMENT ON COLUMN sqltree_models."source_filter" IS 'The SQL condition that chose them';
COMMENT ON COLUMN sqltree_models."target" IS 'The column that is predicted';
COMMENT ON COLUMN sqltree_models."positive_class" IS 'NULL where there are several classes';
COMMENT ON COLUMN sqltree_models."rows_used" IS 'Training rows';
COMMENT ON COLUMN sqltree_models."rows_skipped" IS 'Rows with a missing target';
COMMENT ON COLUMN sqltree_models."leaves" IS 'How many leaves it has';
COMMENT ON COLUMN sqltree_rules."model" IS 'The name of the model';
COMMENT ON COLUMN sqltree_rules."version" IS 'Counts from 1 for each name';
COMMENT ON COLUMN sqltree_rules."is_current" IS 'Whether the bare name means this version';
COMMENT ON COLUMN sqltree_rules."node_id" IS 'The root is 1';
COMMENT ON COLUMN sqltree_rules."parent_id" IS 'NULL at the root';
COMMENT ON COLUMN sqltree_rules."depth" IS 'The root has 0';
COMMENT ON COLUMN sqltree_rules."is_leaf" IS 'Whether the node has no children';
COMMENT ON COLUMN sqltree_rules."rule_text" IS 'The path from the root, in words';
COMMENT ON COLUMN sqltree_rules."where_sql" IS 'The path from the root, in the SQL of the source, without the training filter';
COMMENT ON COLUMN sqltree_rules."n" IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN sqltree_rules."prediction" IS 'The likeliest class';
COMMENT ON COLUMN sqltree_rules."probability" IS 'The training rate of the positive class, or else of the prediction';
COMMENT ON COLUMN sqltree_rules."ci_low" IS 'The low end of the 95 percent Wilson interval of the probability';
COMMENT ON COLUMN sqltree_rules."ci_high" IS 'The high end of that interval';
COMMENT ON COLUMN sqltree_rules."stop_reason" IS 'Why a leaf was not split';
COMMENT ON COLUMN sqltree_rules."tree_id" IS '1, unless the model has a tree per group';
COMMENT ON COLUMN sqltree_test_results."model" IS 'The name of the model';
COMMENT ON COLUMN sqltree_test_results."version" IS 'Counts from 1 for each name';
COMMENT ON COLUMN sqltree_test_results."is_current" IS 'Whether the bare name means this version';
COMMENT ON COLUMN sqltree_test_results."test_id" IS 'Counts from 1 for each version';
COMMENT ON COLUMN sqltree_test_results."tested_at" IS 'When it was tested, in UTC';
COMMENT ON COLUMN sqltree_test_results."source_table" IS 'The table that the rows came from';
COMMENT ON COLUMN sqltree_test_results."source_filter" IS 'The SQL condition that chose them';
COMMENT ON COLUMN sqltree_test_results."n" IS 'Rows: of training, or in a view of tests, of the test';
COMMENT ON COLUMN sqltree_test_results."rows_skipped" IS 'Rows with a missing target';
COMMENT ON COLUMN sqltree_test_results."accuracy" IS 'The share of test rows that were predicted rightly';
COMMENT ON COLUMN sqltree_test_results."auc" IS 'The area under the ROC curve';
COMMENT ON COLUMN sqltree_test_results."predicted_rate" IS 'The mean probability over the test rows';
COMMENT ON COLUMN sqltree_test_results."actual_rate" IS 'The rate among the test rows';
COMMENT ON COLUMN sqltree_test_results."rejected_fraction" IS 'The share of leaves whose rate differs from training';
