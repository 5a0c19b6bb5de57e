SET foreign_key_checks = 0;
CREATE TABLE `cohort` (
  `id` int DEFAULT NULL,
  `cohort_year` int DEFAULT NULL,
  `major` varchar(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci DEFAULT NULL,
  `reached_checkpoint` int DEFAULT NULL,
  `graduated` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci COMMENT='sqltree_cohort_c5af6626';
INSERT INTO `cohort` VALUES
(1, 1995, 'law', 1, 1),
(2, 1995, 'art', 1, 0),
(3, 1995, 'law', 1, 1),
(4, 1995, 'art', 1, 0),
(5, 1995, 'law', 1, 1),
(6, 1995, 'art', 1, 0),
(7, 1995, 'law', 1, 1),
(8, 1995, 'art', 1, 0),
(9, 1995, 'law', 1, 1),
(10, 1995, 'art', 1, 0),
(11, 1995, 'law', 1, 1),
(12, 1995, 'art', 1, 0),
(13, 1995, 'law', 1, 1),
(14, 1995, 'art', 1, 0),
(15, 1995, 'law', 1, 1),
(16, 1995, 'art', 1, 0),
(17, 1995, 'law', 1, 1),
(18, 1995, 'art', 1, 0),
(19, 1995, 'law', 1, 1),
(20, 1995, 'art', 1, 0),
(21, 1995, 'law', 1, 1),
(22, 1995, 'art', 1, 0),
(23, 1995, 'law', 1, 1),
(24, 1995, 'art', 1, 0);
CREATE TABLE `degree` (
  `id` int DEFAULT NULL,
  `term` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `degree` VALUES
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
CREATE TABLE `forecasts` (
  `college` mediumtext,
  `prediction` varchar(255) DEFAULT NULL,
  `probability` double DEFAULT NULL,
  `rule` mediumtext,
  `node_id` int DEFAULT NULL,
  `actual` int DEFAULT NULL,
  `model` varchar(255) DEFAULT NULL,
  `version` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci COMMENT='sqltree_forecasts_e01f9ec0';
INSERT INTO `forecasts` VALUES
('College D', '1', 0.5e0, 'all rows', 1, 1, 'popularity', 1),
('College A', '1', 0.5e0, 'all rows', 1, 1, 'popularity', 1),
('College E', '1', 0.5e0, 'all rows', 1, 0, 'popularity', 1),
('College H', '1', 0.5e0, 'all rows', 1, 1, 'popularity', 1),
('College G', '1', 0.5e0, 'all rows', 1, 0, 'popularity', 1),
('College B', '1', 0.5e0, 'all rows', 1, 0, 'popularity', 1),
('College C', '1', 0.5e0, 'all rows', 1, 0, 'popularity', 1),
('College F', '1', 0.5e0, 'all rows', 1, 1, 'popularity', 1);
CREATE TABLE `job_scores` (
  `id` int DEFAULT NULL,
  `node_id` int DEFAULT NULL,
  `prediction` varchar(255) DEFAULT NULL,
  `probability` double DEFAULT NULL,
  `model` varchar(255) DEFAULT NULL,
  `version` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci COMMENT='sqltree_scores_bcf8ba15';
INSERT INTO `job_scores` VALUES
(1, 3, '1', 1.0e0, 'grad', 2),
(2, 2, '0', 0.0e0, 'grad', 2),
(3, 3, '1', 1.0e0, 'grad', 2),
(4, 2, '0', 0.0e0, 'grad', 2),
(5, 3, '1', 1.0e0, 'grad', 2),
(6, 2, '0', 0.0e0, 'grad', 2),
(7, 3, '1', 1.0e0, 'grad', 2),
(8, 2, '0', 0.0e0, 'grad', 2),
(9, 3, '1', 1.0e0, 'grad', 2),
(10, 2, '0', 0.0e0, 'grad', 2),
(11, 3, '1', 1.0e0, 'grad', 2),
(12, 2, '0', 0.0e0, 'grad', 2),
(13, 3, '1', 1.0e0, 'grad', 2),
(14, 2, '0', 0.0e0, 'grad', 2),
(15, 3, '1', 1.0e0, 'grad', 2),
(16, 2, '0', 0.0e0, 'grad', 2),
(17, 3, '1', 1.0e0, 'grad', 2),
(18, 2, '0', 0.0e0, 'grad', 2),
(19, 3, '1', 1.0e0, 'grad', 2),
(20, 2, '0', 0.0e0, 'grad', 2),
(21, 3, '1', 1.0e0, 'grad', 2),
(22, 2, '0', 0.0e0, 'grad', 2),
(23, 3, '1', 1.0e0, 'grad', 2),
(24, 2, '0', 0.0e0, 'grad', 2);
CREATE TABLE `passing` (
  `college` varchar(255) DEFAULT NULL,
  `yr` int DEFAULT NULL,
  `score` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `passing` VALUES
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
CREATE TABLE `scores` (
  `id` int DEFAULT NULL,
  `node_id` int DEFAULT NULL,
  `prediction` varchar(255) DEFAULT NULL,
  `probability` double DEFAULT NULL,
  `model` varchar(255) DEFAULT NULL,
  `version` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci COMMENT='sqltree_scores_0a693310';
INSERT INTO `scores` VALUES
(1, 3, '1', 1.0e0, 'grad', 1),
(2, 2, '0', 0.0e0, 'grad', 1),
(3, 3, '1', 1.0e0, 'grad', 1),
(4, 2, '0', 0.0e0, 'grad', 1),
(5, 3, '1', 1.0e0, 'grad', 1),
(6, 2, '0', 0.0e0, 'grad', 1),
(7, 3, '1', 1.0e0, 'grad', 1),
(8, 2, '0', 0.0e0, 'grad', 1),
(9, 3, '1', 1.0e0, 'grad', 1),
(10, 2, '0', 0.0e0, 'grad', 1),
(11, 3, '1', 1.0e0, 'grad', 1),
(12, 2, '0', 0.0e0, 'grad', 1),
(13, 3, '1', 1.0e0, 'grad', 1),
(14, 2, '0', 0.0e0, 'grad', 1),
(15, 3, '1', 1.0e0, 'grad', 1),
(16, 2, '0', 0.0e0, 'grad', 1),
(17, 3, '1', 1.0e0, 'grad', 1),
(18, 2, '0', 0.0e0, 'grad', 1),
(19, 3, '1', 1.0e0, 'grad', 1),
(20, 2, '0', 0.0e0, 'grad', 1),
(21, 3, '1', 1.0e0, 'grad', 1),
(22, 2, '0', 0.0e0, 'grad', 1),
(23, 3, '1', 1.0e0, 'grad', 1),
(24, 2, '0', 0.0e0, 'grad', 1);
CREATE TABLE `sqltree_alembic_version` (
  `version_num` varchar(32) NOT NULL,
  PRIMARY KEY (`version_num`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `sqltree_alembic_version` VALUES
('0005');
CREATE TABLE `sqltree_answers` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `column_id` int NOT NULL,
  `value_id` int NOT NULL,
  `value` longtext COLLATE utf8mb4_bin NOT NULL,
  `answer` longtext COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`model`,`version`,`column_id`,`value_id`),
  CONSTRAINT `sqltree_answers_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `sqltree_candidates` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `tree_id` int NOT NULL COMMENT '1, unless the model has a tree per group',
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `place` int NOT NULL,
  `column_id` int NOT NULL,
  `question` longtext COLLATE utf8mb4_bin NOT NULL,
  `gain` double NOT NULL,
  `split_information` double NOT NULL,
  `gini_gain` double NOT NULL,
  `chi2` double NOT NULL,
  `p_value` double NOT NULL COMMENT 'The chance of so large a difference if there were none',
  `admissible` tinyint(1) NOT NULL,
  PRIMARY KEY (`model`,`version`,`tree_id`,`node_id`,`place`),
  CONSTRAINT `sqltree_candidates_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_candidates` VALUES
('grad', 1, 1, 1, 1, 2, 'major is \"art\"', 1.0e0, 1.0e0, 0.5e0, 24.0e0, 9.633570086430959e-07, 1),
('grad', 2, 1, 1, 1, 3, 'exam <= 67 (or missing)', 1.0e0, 1.0e0, 0.5e0, 24.0e0, 9.633570086430959e-07, 1);
CREATE TABLE `sqltree_classes` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `class_id` int NOT NULL,
  `label` longtext COLLATE utf8mb4_bin NOT NULL COMMENT 'A class',
  PRIMARY KEY (`model`,`version`,`class_id`),
  CONSTRAINT `sqltree_classes_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_classes` VALUES
('grad', 1, 0, '0'),
('grad', 1, 1, '1'),
('grad', 2, 0, '0'),
('grad', 2, 1, '1'),
('marks', 1, 0, '0'),
('marks', 1, 1, '1'),
('popularity', 1, 0, '0'),
('popularity', 1, 1, '1');
CREATE TABLE `sqltree_columns` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `column_id` int NOT NULL,
  `name` text COLLATE utf8mb4_bin NOT NULL,
  `kind` varchar(40) COLLATE utf8mb4_bin NOT NULL COMMENT 'tree, popularity or plane',
  `native_type` longtext COLLATE utf8mb4_bin NOT NULL,
  `is_key` tinyint(1) NOT NULL,
  `role` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `note` text COLLATE utf8mb4_bin NOT NULL,
  `stray_code_points` text COLLATE utf8mb4_bin NOT NULL,
  `rows_missing` bigint NOT NULL,
  PRIMARY KEY (`model`,`version`,`column_id`),
  CONSTRAINT `sqltree_columns_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_columns` VALUES
('grad', 1, 1, 'id', 'integer', 'int', 0, 'left out', 'not in --features', '', 0),
('grad', 1, 2, 'major', 'text', 'varchar(255) COLLATE utf8mb4_0900_ai_ci', 0, 'categorical', '', '', 0),
('grad', 1, 3, 'exam', 'integer', 'int', 0, 'left out', 'not in --features', '', 0),
('grad', 1, 4, 'quiz', 'integer', 'int', 0, 'left out', 'not in --features', '', 0),
('grad', 1, 5, 'passed', 'integer', 'int', 0, 'target', '', '', 0),
('grad', 2, 1, 'id', 'integer', 'int', 0, 'left out', 'not in --features', '', 0),
('grad', 2, 2, 'major', 'text', 'varchar(255) COLLATE utf8mb4_0900_ai_ci', 0, 'left out', 'not in --features', '', 0),
('grad', 2, 3, 'exam', 'integer', 'int', 0, 'ordered', 'likely leak: it nearly gives the target away; consider --exclude', '', 0),
('grad', 2, 4, 'quiz', 'integer', 'int', 0, 'left out', 'not in --features', '', 0),
('grad', 2, 5, 'passed', 'integer', 'int', 0, 'target', '', '', 0),
('marks', 1, 1, 'id', 'integer', 'int', 0, 'left out', '', '', 0),
('marks', 1, 2, 'major', 'text', 'varchar(255) COLLATE utf8mb4_0900_ai_ci', 0, 'left out', '', '', 0),
('marks', 1, 3, 'exam', 'integer', 'int', 0, 'ordered', '', '', 0),
('marks', 1, 4, 'quiz', 'integer', 'int', 0, 'ordered', '', '', 0),
('marks', 1, 5, 'passed', 'integer', 'int', 0, 'target', '', '', 0),
('popularity', 1, 1, 'rise', 'integer', 'integer', 0, 'target', '', '', 0),
('popularity', 1, 2, 'ratio_1', 'decimal', 'decimal(24,4)', 0, 'ordered', '', '', 0),
('popularity', 1, 3, 'ratio_2', 'decimal', 'decimal(24,4)', 0, 'ordered', '', '', 0),
('popularity', 1, 4, 'score_1', 'decimal', 'decimal(24,4)', 0, 'ordered', '', '', 0),
('popularity', 1, 5, 'score_2', 'decimal', 'decimal(24,4)', 0, 'ordered', '', '', 0),
('popularity', 1, 6, 'score_3', 'decimal', 'decimal(24,4)', 0, 'ordered', '', '', 0);
CREATE TABLE `sqltree_figures` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `figure_id` int NOT NULL,
  `series` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `name` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `value` double NOT NULL,
  PRIMARY KEY (`model`,`version`,`figure_id`),
  CONSTRAINT `sqltree_figures_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_figures` VALUES
('marks', 1, 1, 'failed', '-0.55', 0.0e0),
('marks', 1, 2, 'failed', '-0.5', 0.0e0),
('marks', 1, 3, 'failed', '-0.45', 0.0e0),
('marks', 1, 4, 'failed', '-0.4', 0.0e0),
('marks', 1, 5, 'failed', '-0.35', 1.0e0),
('marks', 1, 6, 'failed', '-0.3', 3.0e0),
('marks', 1, 7, 'failed', '-0.25', 1.0e0),
('marks', 1, 8, 'failed', '-0.2', 1.0e0),
('marks', 1, 9, 'failed', '-0.15', 3.0e0),
('marks', 1, 10, 'failed', '-0.1', 1.0e0),
('marks', 1, 11, 'failed', '-0.05', 1.0e0),
('marks', 1, 12, 'failed', '0.0', 1.0e0),
('marks', 1, 13, 'failed', '0.05', 0.0e0),
('marks', 1, 14, 'failed', '0.1', 0.0e0),
('marks', 1, 15, 'failed', '0.15', 0.0e0),
('marks', 1, 16, 'failed', '0.2', 0.0e0),
('marks', 1, 17, 'failed', '0.25', 0.0e0),
('marks', 1, 18, 'failed', '0.3', 0.0e0),
('marks', 1, 19, 'failed', '0.35', 0.0e0),
('marks', 1, 20, 'failed', '0.4', 0.0e0),
('marks', 1, 21, 'failed', '0.45', 0.0e0),
('marks', 1, 22, 'failed', '0.5', 0.0e0),
('marks', 1, 23, 'passed', '-0.55', 0.0e0),
('marks', 1, 24, 'passed', '-0.5', 0.0e0),
('marks', 1, 25, 'passed', '-0.45', 0.0e0),
('marks', 1, 26, 'passed', '-0.4', 0.0e0),
('marks', 1, 27, 'passed', '-0.35', 0.0e0),
('marks', 1, 28, 'passed', '-0.3', 0.0e0),
('marks', 1, 29, 'passed', '-0.25', 0.0e0),
('marks', 1, 30, 'passed', '-0.2', 0.0e0),
('marks', 1, 31, 'passed', '-0.15', 0.0e0),
('marks', 1, 32, 'passed', '-0.1', 0.0e0),
('marks', 1, 33, 'passed', '-0.05', 0.0e0),
('marks', 1, 34, 'passed', '0.0', 3.0e0),
('marks', 1, 35, 'passed', '0.05', 1.0e0),
('marks', 1, 36, 'passed', '0.1', 3.0e0),
('marks', 1, 37, 'passed', '0.15', 3.0e0),
('marks', 1, 38, 'passed', '0.2', 0.0e0),
('marks', 1, 39, 'passed', '0.25', 2.0e0),
('marks', 1, 40, 'passed', '0.3', 0.0e0),
('marks', 1, 41, 'passed', '0.35', 0.0e0),
('marks', 1, 42, 'passed', '0.4', 0.0e0),
('marks', 1, 43, 'passed', '0.45', 0.0e0),
('marks', 1, 44, 'passed', '0.5', 0.0e0),
('popularity', 1, 1, 'did not rise', '1/1', 4.0e0),
('popularity', 1, 2, 'rose', '1/1', 4.0e0),
('popularity', 1, 3, 'ratios', '-1.0', 2.0e0),
('popularity', 1, 4, 'ratios', '-0.7', 1.0e0),
('popularity', 1, 5, 'ratios', '-0.1', 1.0e0),
('popularity', 1, 6, 'ratios', '0.2', 1.0e0),
('popularity', 1, 7, 'ratios', '0.5', 2.0e0),
('popularity', 1, 8, 'ratios', '0.8', 1.0e0),
('popularity', 1, 9, 'right by min_split', '2', 6.0e0),
('popularity', 1, 10, 'right by min_split', '5', 6.0e0),
('popularity', 1, 11, 'right by min_split', '10', 4.0e0),
('popularity', 1, 12, 'right by min_split', '20', 4.0e0),
('popularity', 1, 13, 'right by min_split', '40', 4.0e0),
('popularity', 1, 14, 'right by min_split', '80', 4.0e0),
('popularity', 1, 15, 'counts', 'blank_rows', 0.0e0),
('popularity', 1, 16, 'counts', 'new', 0.0e0),
('popularity', 1, 17, 'counts', 'panel', 8.0e0),
('popularity', 1, 18, 'counts', 'repeated_keys', 0.0e0),
('popularity', 1, 19, 'counts', 'tied_scores', 2.0e0),
('popularity', 1, 20, 'counts', 'with_gaps', 0.0e0),
('popularity', 1, 21, 'counts', 'skipped_groups', 0.0e0);
CREATE TABLE `sqltree_loads` (
  `table_key` varchar(64) NOT NULL,
  `digest` varchar(64) NOT NULL,
  `table_name` text,
  `file_name` text,
  `loaded_at` datetime(6) DEFAULT NULL,
  `file_rows` bigint DEFAULT NULL,
  `table_rows` bigint DEFAULT NULL,
  `provisional_columns` text,
  PRIMARY KEY (`table_key`,`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `sqltree_loads` VALUES
('264c8c381bf16c982a4e59b0dd4c6f7808c51a05f64c35db42cc78a2a72875bb', 'd0c81f0ff26f321bf3498072ad7f99af0c64a86a9461cbd6cb48fedf658fcf2c', 'student', 'student.csv', '2027-01-01 10:36:05', 24, 24, 'major'),
('57777d28b11a44a474e1c1dbc080e10f43587ad7b4745184474cf3c75c9e471f', '2571f4fa0b6008b7cac51a83b5588a66eadd0810596894f1512cbc9c2fa36bbc', 'passing', 'lines.csv', '2027-01-01 10:36:07', 40, 40, 'college'),
('599f7703547e9c8e980f44d7d192d978b9e70386af1812b2042beeaf4ba03dfb', 'e945654fa8b672c779fd601f3007bf2ff8fe675457e49a89b05669bf4ee46855', 'term', 'term.csv', '2027-01-01 10:36:06', 25, 25, ''),
('b308a7f43bba8e7a366b727432ab89f76b3608937163b6b4e517ac9d3a5f0b3e', '79d788f95fe33280e3ee9730008031c31031bcb203eebce5ba3949f605ad6661', 'degree', 'degree.csv', '2027-01-01 10:36:07', 12, 12, '');
CREATE TABLE `sqltree_names` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `current_version` int DEFAULT NULL,
  `last_version` int NOT NULL,
  PRIMARY KEY (`model`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_names` VALUES
('grad', 1, 2),
('marks', 1, 1),
('popularity', 1, 1);
CREATE TABLE `sqltree_node_counts` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `tree_id` int NOT NULL COMMENT '1, unless the model has a tree per group',
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `class_id` int NOT NULL,
  `n` bigint NOT NULL COMMENT 'Rows: of training, or in a view of tests, of the test',
  PRIMARY KEY (`model`,`version`,`tree_id`,`node_id`,`class_id`),
  CONSTRAINT `sqltree_node_counts_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_node_counts` VALUES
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
CREATE TABLE `sqltree_nodes` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `tree_id` int NOT NULL COMMENT '1, unless the model has a tree per group',
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `parent_id` int DEFAULT NULL COMMENT 'NULL at the root',
  `depth` int NOT NULL COMMENT 'The root has 0',
  `is_leaf` tinyint(1) NOT NULL COMMENT 'Whether the node has no children',
  `rule_text` longtext COLLATE utf8mb4_bin NOT NULL COMMENT 'The path from the root, in words',
  `where_sql` longtext COLLATE utf8mb4_bin NOT NULL COMMENT 'The path from the root, in the SQL of the source, without the training filter',
  `n` bigint NOT NULL COMMENT 'Rows: of training, or in a view of tests, of the test',
  `prediction` longtext COLLATE utf8mb4_bin NOT NULL COMMENT 'The likeliest class',
  `probability` double NOT NULL COMMENT 'The training rate of the positive class, or else of the prediction',
  `ci_low` double NOT NULL COMMENT 'The low end of the 95 percent Wilson interval of the probability',
  `ci_high` double NOT NULL COMMENT 'The high end of that interval',
  `stop_reason` varchar(40) COLLATE utf8mb4_bin DEFAULT NULL COMMENT 'Why a leaf was not split',
  PRIMARY KEY (`model`,`version`,`tree_id`,`node_id`),
  CONSTRAINT `sqltree_nodes_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_nodes` VALUES
('grad', 1, 1, 1, NULL, 0, 0, 'all rows', '1 = 1', 24, '1', 0.5e0, 0.3142742581957335e0, 0.6857257418042665e0, NULL),
('grad', 1, 1, 2, 1, 1, 1, 'major is \"art\"', 'LOWER(TRIM(major COLLATE utf8mb4_bin)) = \'art\'', 12, '0', 0.0e0, 0.0e0, 0.24249400665524087e0, 'pure'),
('grad', 1, 1, 3, 1, 1, 1, 'major is not \"art\" (or missing)', '(LOWER(TRIM(major COLLATE utf8mb4_bin)) != \'art\' OR major IS NULL)', 12, '1', 1.0e0, 0.7575059933447592e0, 1.0e0, 'pure'),
('grad', 2, 1, 1, NULL, 0, 0, 'all rows', '1 = 1', 24, '1', 0.5e0, 0.3142742581957335e0, 0.6857257418042665e0, NULL),
('grad', 2, 1, 2, 1, 1, 1, 'exam <= 67 (or missing)', '(exam <= 67 OR exam IS NULL)', 12, '0', 0.0e0, 0.0e0, 0.24249400665524087e0, 'pure'),
('grad', 2, 1, 3, 1, 1, 1, 'exam > 67', 'exam > 67', 12, '1', 1.0e0, 0.7575059933447592e0, 1.0e0, 'pure'),
('popularity', 1, 1, 1, NULL, 0, 1, 'all rows', '1 = 1', 8, '1', 0.5e0, 0.21521606221387757e0, 0.7847839377861224e0, 'min_split');
CREATE TABLE `sqltree_owners` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `job` text COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`model`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_owners` VALUES
('grad', '<folder>/job.toml');
CREATE TABLE `sqltree_plane_marks` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `component_id` int NOT NULL,
  `mark_id` int NOT NULL,
  `column_id` int NOT NULL,
  `full_marks` double NOT NULL,
  PRIMARY KEY (`model`,`version`,`component_id`,`mark_id`),
  CONSTRAINT `sqltree_plane_marks_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_plane_marks` VALUES
('marks', 1, 1, 1, 3, 100.0e0),
('marks', 1, 2, 1, 4, 100.0e0);
CREATE TABLE `sqltree_plane_weights` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `component_id` int NOT NULL,
  `name` text COLLATE utf8mb4_bin NOT NULL,
  `weight` double NOT NULL,
  PRIMARY KEY (`model`,`version`,`component_id`),
  CONSTRAINT `sqltree_plane_weights_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_plane_weights` VALUES
('marks', 1, 1, 'exam', 1.17146375e0),
('marks', 1, 2, 'quiz', -0.17146375e0);
CREATE TABLE `sqltree_planes` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `cut_off` double NOT NULL,
  `pass_mark` double DEFAULT NULL,
  `rule_sql` longtext COLLATE utf8mb4_bin NOT NULL,
  `failed_below` bigint NOT NULL,
  `passed_below` bigint NOT NULL,
  `failed_above` bigint NOT NULL,
  `passed_above` bigint NOT NULL,
  PRIMARY KEY (`model`,`version`),
  CONSTRAINT `sqltree_planes_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_planes` VALUES
('marks', 1, 0.6747622e0, NULL, '0.0117146375e0 * COALESCE(exam, 0) + -0.0017146375e0 * COALESCE(quiz, 0) >= 0.6747622e0', 11, 0, 1, 12);
CREATE TABLE `sqltree_predicate_values` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `tree_id` int NOT NULL COMMENT '1, unless the model has a tree per group',
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `value_id` int NOT NULL,
  `value` longtext COLLATE utf8mb4_bin NOT NULL,
  `is_listed` tinyint(1) NOT NULL,
  PRIMARY KEY (`model`,`version`,`tree_id`,`node_id`,`value_id`),
  CONSTRAINT `sqltree_predicate_values_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_predicate_values` VALUES
('grad', 1, 1, 2, 1, 'art', 1),
('grad', 1, 1, 3, 1, 'art', 1),
('grad', 1, 1, 3, 2, 'law', 0);
CREATE TABLE `sqltree_predicates` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `tree_id` int NOT NULL COMMENT '1, unless the model has a tree per group',
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `column_id` int NOT NULL,
  `operator` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `above` text COLLATE utf8mb4_bin,
  `up_to` text COLLATE utf8mb4_bin,
  `takes_missing` tinyint(1) NOT NULL,
  `saw_missing` tinyint(1) NOT NULL,
  PRIMARY KEY (`model`,`version`,`tree_id`,`node_id`),
  CONSTRAINT `sqltree_predicates_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_predicates` VALUES
('grad', 1, 1, 2, 2, 'in', NULL, NULL, 0, 0),
('grad', 1, 1, 3, 2, 'not in', NULL, NULL, 1, 0),
('grad', 2, 1, 2, 3, 'range', NULL, '67', 1, 0),
('grad', 2, 1, 3, 3, 'range', '67', NULL, 0, 0);
CREATE TABLE `sqltree_promotions` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `promoted_at` datetime NOT NULL,
  PRIMARY KEY (`model`,`version`),
  CONSTRAINT `sqltree_promotions_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_promotions` VALUES
('grad', 1, '2027-01-01 10:36:16'),
('grad', 2, '2027-01-01 10:36:15'),
('marks', 1, '2027-01-01 10:36:20'),
('popularity', 1, '2027-01-01 10:36:19');
CREATE TABLE `sqltree_questions` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `column_id` int NOT NULL,
  `label` longtext COLLATE utf8mb4_bin NOT NULL COMMENT 'A class',
  `question` longtext COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`model`,`version`,`column_id`),
  CONSTRAINT `sqltree_questions_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `sqltree_run_steps` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `run_id` int NOT NULL,
  `step_id` int NOT NULL,
  `step` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `started_at` datetime NOT NULL,
  `finished_at` datetime DEFAULT NULL,
  `outcome` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `message` longtext COLLATE utf8mb4_bin,
  PRIMARY KEY (`model`,`run_id`,`step_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_run_steps` VALUES
('grad', 1, 1, 'train', '2027-01-01 10:36:14', '2027-01-01 10:36:14', 'done', 'grad@2: 2 leaves from 24 rows'),
('grad', 1, 2, 'test', '2027-01-01 10:36:14', '2027-01-01 10:36:14', 'done', '24 rows; AUC 1.000; --min-auc 0.6 passed: it is 1.000'),
('grad', 1, 3, 'promote', '2027-01-01 10:36:14', '2027-01-01 10:36:15', 'done', 'grad@2 is current, in place of grad@1.'),
('grad', 1, 4, 'score', '2027-01-01 10:36:15', '2027-01-01 10:36:15', 'done', 'Scored 24 rows with grad@2 into job_scores.');
CREATE TABLE `sqltree_runs` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `run_id` int NOT NULL,
  `job` text COLLATE utf8mb4_bin NOT NULL,
  `started_at` datetime NOT NULL,
  `finished_at` datetime DEFAULT NULL,
  `outcome` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `version` int DEFAULT NULL COMMENT 'Counts from 1 for each name',
  `message` longtext COLLATE utf8mb4_bin,
  PRIMARY KEY (`model`,`run_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_runs` VALUES
('grad', 1, '<folder>/job.toml', '2027-01-01 10:36:14', '2027-01-01 10:36:15', 'done', 2, NULL);
CREATE TABLE `sqltree_scoring_views` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `view_id` int NOT NULL,
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `source_database` text COLLATE utf8mb4_bin NOT NULL,
  `view_name` text COLLATE utf8mb4_bin NOT NULL,
  `source_table` text COLLATE utf8mb4_bin NOT NULL COMMENT 'The table that the rows came from',
  `key_column` text COLLATE utf8mb4_bin NOT NULL,
  `source_filter` longtext COLLATE utf8mb4_bin COMMENT 'The SQL condition that chose them',
  PRIMARY KEY (`model`,`view_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_scoring_views` VALUES
('grad', 1, 1, '<database>', 'live', 'student', 'id', NULL);
CREATE TABLE `sqltree_settings` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `name` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `value` longtext COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`model`,`version`,`name`),
  CONSTRAINT `sqltree_settings_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_settings` VALUES
('grad', 1, 'algorithm', 'chi2'),
('grad', 1, 'complete_cases', 'false'),
('grad', 1, 'error_at', 'node'),
('grad', 1, 'max_bins', '1024'),
('grad', 1, 'max_depth', '200'),
('grad', 1, 'min_leaf', '1'),
('grad', 1, 'min_split', '2'),
('grad', 1, 'one_sided', 'false'),
('grad', 1, 'permutations', '0'),
('grad', 1, 'sampling_error', '1.0'),
('grad', 1, 'seed', '1'),
('grad', 1, 'significance', '0.9'),
('grad', 2, 'algorithm', 'chi2'),
('grad', 2, 'complete_cases', 'false'),
('grad', 2, 'error_at', 'node'),
('grad', 2, 'max_bins', '1024'),
('grad', 2, 'max_depth', '1'),
('grad', 2, 'min_leaf', '1'),
('grad', 2, 'min_split', '2'),
('grad', 2, 'one_sided', 'false'),
('grad', 2, 'permutations', '0'),
('grad', 2, 'sampling_error', '1'),
('grad', 2, 'seed', '1'),
('grad', 2, 'significance', '0.9'),
('marks', 1, 'margin', '0.1'),
('popularity', 1, 'algorithm', 'gain-ratio'),
('popularity', 1, 'by', ''),
('popularity', 1, 'complete_cases', 'false'),
('popularity', 1, 'forecast', '2006'),
('popularity', 1, 'item', 'college'),
('popularity', 1, 'max_bins', '1024'),
('popularity', 1, 'max_depth', '200'),
('popularity', 1, 'min_leaf', '1'),
('popularity', 1, 'min_split', '10'),
('popularity', 1, 'seed', '1'),
('popularity', 1, 'time', 'yr'),
('popularity', 1, 'value', 'score'),
('popularity', 1, 'window', '3');
CREATE TABLE `sqltree_stand_ins` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `column_id` int NOT NULL,
  `value_id` int NOT NULL,
  `value` text COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`model`,`version`,`column_id`,`value_id`),
  CONSTRAINT `sqltree_stand_ins_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `sqltree_test_classes` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `test_id` int NOT NULL COMMENT 'Counts from 1 for each version',
  `class_id` int NOT NULL,
  `label` longtext COLLATE utf8mb4_bin NOT NULL COMMENT 'A class',
  PRIMARY KEY (`model`,`version`,`test_id`,`class_id`),
  CONSTRAINT `sqltree_test_classes_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_test_classes` VALUES
('grad', 1, 1, 0, '0'),
('grad', 1, 1, 1, '1'),
('grad', 2, 1, 0, '0'),
('grad', 2, 1, 1, '1');
CREATE TABLE `sqltree_test_counts` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `test_id` int NOT NULL COMMENT 'Counts from 1 for each version',
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `class_id` int NOT NULL,
  `n` bigint NOT NULL COMMENT 'Rows: of training, or in a view of tests, of the test',
  PRIMARY KEY (`model`,`version`,`test_id`,`node_id`,`class_id`),
  CONSTRAINT `sqltree_test_counts_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_test_counts` VALUES
('grad', 1, 1, 2, 0, 12),
('grad', 1, 1, 2, 1, 0),
('grad', 1, 1, 3, 0, 0),
('grad', 1, 1, 3, 1, 12),
('grad', 2, 1, 2, 0, 12),
('grad', 2, 1, 2, 1, 0),
('grad', 2, 1, 3, 0, 0),
('grad', 2, 1, 3, 1, 12);
CREATE TABLE `sqltree_test_detours` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `test_id` int NOT NULL COMMENT 'Counts from 1 for each version',
  `detour_id` int NOT NULL,
  `column_name` text COLLATE utf8mb4_bin NOT NULL,
  `was_missing` tinyint(1) NOT NULL,
  `n` bigint NOT NULL COMMENT 'Rows: of training, or in a view of tests, of the test',
  PRIMARY KEY (`model`,`version`,`test_id`,`detour_id`),
  CONSTRAINT `sqltree_test_detours_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `sqltree_test_group_counts` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `test_id` int NOT NULL COMMENT 'Counts from 1 for each version',
  `group_id` int NOT NULL,
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `class_id` int NOT NULL,
  `n` bigint NOT NULL COMMENT 'Rows: of training, or in a view of tests, of the test',
  PRIMARY KEY (`model`,`version`,`test_id`,`group_id`,`node_id`,`class_id`),
  CONSTRAINT `sqltree_test_group_counts_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `sqltree_test_groups` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `test_id` int NOT NULL COMMENT 'Counts from 1 for each version',
  `group_id` int NOT NULL,
  `column_name` text COLLATE utf8mb4_bin NOT NULL,
  `label` longtext COLLATE utf8mb4_bin NOT NULL COMMENT 'A class',
  PRIMARY KEY (`model`,`version`,`test_id`,`group_id`),
  CONSTRAINT `sqltree_test_groups_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `sqltree_test_leaves` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `test_id` int NOT NULL COMMENT 'Counts from 1 for each version',
  `node_id` int NOT NULL COMMENT 'The root is 1',
  `n` bigint NOT NULL COMMENT 'Rows: of training, or in a view of tests, of the test',
  `rate` double DEFAULT NULL COMMENT 'The test rate that answers to the probability',
  `p_value` double DEFAULT NULL COMMENT 'The chance of so large a difference if there were none',
  `is_rejected` tinyint(1) DEFAULT NULL COMMENT 'Whether the rate differs from training at the 5 percent level',
  PRIMARY KEY (`model`,`version`,`test_id`,`node_id`),
  CONSTRAINT `sqltree_test_leaves_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_test_leaves` VALUES
('grad', 1, 1, 2, 12, 0.0e0, 1.0e0, 0),
('grad', 1, 1, 3, 12, 1.0e0, 1.0e0, 0),
('grad', 2, 1, 2, 12, 0.0e0, 1.0e0, 0),
('grad', 2, 1, 3, 12, 1.0e0, 1.0e0, 0);
CREATE TABLE `sqltree_tests` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `test_id` int NOT NULL COMMENT 'Counts from 1 for each version',
  `tested_at` datetime NOT NULL COMMENT 'When it was tested, in UTC',
  `source_table` text COLLATE utf8mb4_bin NOT NULL COMMENT 'The table that the rows came from',
  `source_filter` longtext COLLATE utf8mb4_bin COMMENT 'The SQL condition that chose them',
  `n` bigint NOT NULL COMMENT 'Rows: of training, or in a view of tests, of the test',
  `rows_skipped` bigint NOT NULL COMMENT 'Rows with a missing target',
  `accuracy` double NOT NULL COMMENT 'The share of test rows that were predicted rightly',
  `auc` double DEFAULT NULL COMMENT 'The area under the ROC curve',
  `predicted_rate` double NOT NULL COMMENT 'The mean probability over the test rows',
  `actual_rate` double NOT NULL COMMENT 'The rate among the test rows',
  `rejected_fraction` double NOT NULL COMMENT 'The share of leaves whose rate differs from training',
  PRIMARY KEY (`model`,`version`,`test_id`),
  CONSTRAINT `sqltree_tests_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_tests` VALUES
('grad', 1, 1, '2027-01-01 10:36:13', 'student', NULL, 24, 0, 1.0e0, 1.0e0, 0.5e0, 0.5e0, 0.0e0),
('grad', 2, 1, '2027-01-01 10:36:14', 'student', NULL, 24, 0, 1.0e0, 1.0e0, 0.5e0, 0.5e0, 0.0e0);
CREATE TABLE `sqltree_trees` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `tree_id` int NOT NULL COMMENT '1, unless the model has a tree per group',
  `group_label` longtext COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`model`,`version`,`tree_id`),
  CONSTRAINT `sqltree_trees_owner` FOREIGN KEY (`model`, `version`) REFERENCES `sqltree_versions` (`model`, `version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_trees` VALUES
('popularity', 1, 1, 'all');
CREATE TABLE `sqltree_versions` (
  `model` varchar(100) COLLATE utf8mb4_bin NOT NULL COMMENT 'The name of the model',
  `version` int NOT NULL COMMENT 'Counts from 1 for each name',
  `kind` varchar(40) COLLATE utf8mb4_bin NOT NULL COMMENT 'tree, popularity or plane',
  `created_at` datetime NOT NULL COMMENT 'When it was trained, in UTC',
  `source_database` text COLLATE utf8mb4_bin NOT NULL,
  `source_dialect` varchar(40) COLLATE utf8mb4_bin NOT NULL,
  `source_table` text COLLATE utf8mb4_bin NOT NULL COMMENT 'The table that the rows came from',
  `source_filter` longtext COLLATE utf8mb4_bin COMMENT 'The SQL condition that chose them',
  `rows_used` bigint NOT NULL COMMENT 'Training rows',
  `rows_skipped` bigint NOT NULL COMMENT 'Rows with a missing target',
  `rows_incomplete` bigint NOT NULL,
  `positive_class` longtext COLLATE utf8mb4_bin COMMENT 'NULL where there are several classes',
  `pools_other_classes` tinyint(1) NOT NULL,
  PRIMARY KEY (`model`,`version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `sqltree_versions` VALUES
('grad', 1, 'tree', '2027-01-01 10:36:10', 'mysql+pymysql://root@<database>', 'mysql', 'student', NULL, 24, 0, 0, '1', 0),
('grad', 2, 'tree', '2027-01-01 10:36:14', 'mysql+pymysql://root@<database>', 'mysql', 'student', NULL, 24, 0, 0, '1', 0),
('marks', 1, 'plane', '2027-01-01 10:36:20', 'mysql+pymysql://root@<database>', 'mysql', 'student', NULL, 24, 0, 0, '1', 0),
('popularity', 1, 'popularity', '2027-01-01 10:36:19', 'mysql+pymysql://root@<database>', 'mysql', 'passing', NULL, 8, 0, 0, '1', 0);
CREATE TABLE `student` (
  `id` int DEFAULT NULL,
  `major` varchar(255) DEFAULT NULL,
  `exam` int DEFAULT NULL,
  `quiz` int DEFAULT NULL,
  `passed` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `student` VALUES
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
CREATE TABLE `term` (
  `id` int DEFAULT NULL,
  `term` int DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `term` VALUES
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
CREATE ALGORITHM=UNDEFINED SQL SECURITY DEFINER VIEW `live` AS select `sqltree_scores_3bf1c1c1`.`sqltree_0` AS `id`,`sqltree_scores_3bf1c1c1`.`sqltree_1` AS `node_id`,(case `sqltree_scores_3bf1c1c1`.`sqltree_1` when 2 then '0' when 3 then '1' end) AS `prediction`,(case `sqltree_scores_3bf1c1c1`.`sqltree_1` when 2 then 0.0e0 when 3 then 1.0e0 end) AS `probability`,'grad' AS `model`,1 AS `version` from (select `student`.`id` AS `sqltree_0`,(case when (lower(trim((`student`.`major` collate utf8mb4_bin))) = 'art') then 2 else 3 end) AS `sqltree_1` from `student`) `sqltree_scores_3bf1c1c1`;
CREATE ALGORITHM=UNDEFINED SQL SECURITY DEFINER VIEW `sqltree_class_counts` AS select `a`.`model` AS `model`,`a`.`version` AS `version`,coalesce((`a`.`version` = `c`.`current_version`),false) AS `is_current`,`a`.`node_id` AS `node_id`,`b`.`label` AS `label`,`a`.`n` AS `n`,`a`.`tree_id` AS `tree_id` from ((`sqltree_node_counts` `a` join `sqltree_names` `c` on((`c`.`model` = `a`.`model`))) join `sqltree_classes` `b` on(((`b`.`model` = `a`.`model`) and (`b`.`version` = `a`.`version`) and (`b`.`class_id` = `a`.`class_id`))));
CREATE ALGORITHM=UNDEFINED SQL SECURITY DEFINER VIEW `sqltree_leaf_tests` AS select `a`.`model` AS `model`,`a`.`version` AS `version`,coalesce((`a`.`version` = `c`.`current_version`),false) AS `is_current`,`a`.`test_id` AS `test_id`,`a`.`node_id` AS `node_id`,`b`.`rule_text` AS `rule_text`,`b`.`probability` AS `probability`,`a`.`n` AS `n`,`a`.`rate` AS `rate`,`a`.`p_value` AS `p_value`,`a`.`is_rejected` AS `is_rejected` from ((`sqltree_test_leaves` `a` join `sqltree_names` `c` on((`c`.`model` = `a`.`model`))) join `sqltree_nodes` `b` on(((`b`.`model` = `a`.`model`) and (`b`.`version` = `a`.`version`) and (`b`.`node_id` = `a`.`node_id`))));
CREATE ALGORITHM=UNDEFINED SQL SECURITY DEFINER VIEW `sqltree_leaves` AS select `a`.`model` AS `model`,`a`.`version` AS `version`,coalesce((`a`.`version` = `c`.`current_version`),false) AS `is_current`,`a`.`node_id` AS `node_id`,`a`.`depth` AS `depth`,`a`.`rule_text` AS `rule_text`,`a`.`where_sql` AS `where_sql`,`a`.`n` AS `n`,`a`.`prediction` AS `prediction`,`a`.`probability` AS `probability`,`a`.`ci_low` AS `ci_low`,`a`.`ci_high` AS `ci_high`,`a`.`stop_reason` AS `stop_reason`,`a`.`tree_id` AS `tree_id` from (`sqltree_nodes` `a` join `sqltree_names` `c` on((`c`.`model` = `a`.`model`))) where (0 <> `a`.`is_leaf`);
CREATE ALGORITHM=UNDEFINED SQL SECURITY DEFINER VIEW `sqltree_models` AS select `a`.`model` AS `model`,`a`.`version` AS `version`,coalesce((`a`.`version` = `c`.`current_version`),false) AS `is_current`,`a`.`kind` AS `kind`,`a`.`created_at` AS `created_at`,`a`.`source_table` AS `source_table`,`a`.`source_filter` AS `source_filter`,`b`.`name` AS `target`,`a`.`positive_class` AS `positive_class`,`a`.`rows_used` AS `rows_used`,`a`.`rows_skipped` AS `rows_skipped`,(select count(0) from `sqltree_nodes` `b` where ((`b`.`model` = `a`.`model`) and (`b`.`version` = `a`.`version`) and (0 <> `b`.`is_leaf`))) AS `leaves` from ((`sqltree_versions` `a` join `sqltree_names` `c` on((`c`.`model` = `a`.`model`))) join `sqltree_columns` `b` on(((`b`.`model` = `a`.`model`) and (`b`.`version` = `a`.`version`) and (`b`.`role` = 'target'))));
CREATE ALGORITHM=UNDEFINED SQL SECURITY DEFINER VIEW `sqltree_rules` AS select `n`.`model` AS `model`,`n`.`version` AS `version`,coalesce((`n`.`version` = `c`.`current_version`),false) AS `is_current`,`n`.`node_id` AS `node_id`,`n`.`parent_id` AS `parent_id`,`n`.`depth` AS `depth`,`n`.`is_leaf` AS `is_leaf`,`n`.`rule_text` AS `rule_text`,`n`.`where_sql` AS `where_sql`,`n`.`n` AS `n`,`n`.`prediction` AS `prediction`,`n`.`probability` AS `probability`,`n`.`ci_low` AS `ci_low`,`n`.`ci_high` AS `ci_high`,`n`.`stop_reason` AS `stop_reason`,`n`.`tree_id` AS `tree_id` from (`sqltree_nodes` `n` join `sqltree_names` `c` on((`c`.`model` = `n`.`model`)));
CREATE ALGORITHM=UNDEFINED SQL SECURITY DEFINER VIEW `sqltree_test_results` AS select `a`.`model` AS `model`,`a`.`version` AS `version`,coalesce((`a`.`version` = `c`.`current_version`),false) AS `is_current`,`a`.`test_id` AS `test_id`,`a`.`tested_at` AS `tested_at`,`a`.`source_table` AS `source_table`,`a`.`source_filter` AS `source_filter`,`a`.`n` AS `n`,`a`.`rows_skipped` AS `rows_skipped`,`a`.`accuracy` AS `accuracy`,`a`.`auc` AS `auc`,`a`.`predicted_rate` AS `predicted_rate`,`a`.`actual_rate` AS `actual_rate`,`a`.`rejected_fraction` AS `rejected_fraction` from (`sqltree_tests` `a` join `sqltree_names` `c` on((`c`.`model` = `a`.`model`)));
