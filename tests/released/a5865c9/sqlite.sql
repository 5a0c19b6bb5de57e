BEGIN TRANSACTION;
CREATE TABLE cohort (id INTEGER, cohort_year INTEGER, major TEXT, reached_checkpoint INTEGER, graduated INTEGER /* sqltree_cohort_c5af6626 */);
INSERT INTO "cohort" VALUES(1,1995,'law',1,1);
INSERT INTO "cohort" VALUES(2,1995,'art',1,0);
INSERT INTO "cohort" VALUES(3,1995,'law',1,1);
INSERT INTO "cohort" VALUES(4,1995,'art',1,0);
INSERT INTO "cohort" VALUES(5,1995,'law',1,1);
INSERT INTO "cohort" VALUES(6,1995,'art',1,0);
INSERT INTO "cohort" VALUES(7,1995,'law',1,1);
INSERT INTO "cohort" VALUES(8,1995,'art',1,0);
INSERT INTO "cohort" VALUES(9,1995,'law',1,1);
INSERT INTO "cohort" VALUES(10,1995,'art',1,0);
INSERT INTO "cohort" VALUES(11,1995,'law',1,1);
INSERT INTO "cohort" VALUES(12,1995,'art',1,0);
INSERT INTO "cohort" VALUES(13,1995,'law',1,1);
INSERT INTO "cohort" VALUES(14,1995,'art',1,0);
INSERT INTO "cohort" VALUES(15,1995,'law',1,1);
INSERT INTO "cohort" VALUES(16,1995,'art',1,0);
INSERT INTO "cohort" VALUES(17,1995,'law',1,1);
INSERT INTO "cohort" VALUES(18,1995,'art',1,0);
INSERT INTO "cohort" VALUES(19,1995,'law',1,1);
INSERT INTO "cohort" VALUES(20,1995,'art',1,0);
INSERT INTO "cohort" VALUES(21,1995,'law',1,1);
INSERT INTO "cohort" VALUES(22,1995,'art',1,0);
INSERT INTO "cohort" VALUES(23,1995,'law',1,1);
INSERT INTO "cohort" VALUES(24,1995,'art',1,0);
CREATE TABLE degree (id INTEGER, term INTEGER);
INSERT INTO "degree" VALUES(1,19983);
INSERT INTO "degree" VALUES(3,19983);
INSERT INTO "degree" VALUES(5,19983);
INSERT INTO "degree" VALUES(7,19983);
INSERT INTO "degree" VALUES(9,19983);
INSERT INTO "degree" VALUES(11,19983);
INSERT INTO "degree" VALUES(13,19983);
INSERT INTO "degree" VALUES(15,19983);
INSERT INTO "degree" VALUES(17,19983);
INSERT INTO "degree" VALUES(19,19983);
INSERT INTO "degree" VALUES(21,19983);
INSERT INTO "degree" VALUES(23,19983);
CREATE TABLE forecasts (college TEXT, prediction TEXT, probability REAL, rule TEXT, node_id INTEGER, actual INTEGER, model TEXT, version INTEGER /* sqltree_forecasts_e01f9ec0 */);
INSERT INTO "forecasts" VALUES('College A','1',0.5,'all rows',1,1,'popularity',1);
INSERT INTO "forecasts" VALUES('College B','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College C','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College D','1',0.5,'all rows',1,1,'popularity',1);
INSERT INTO "forecasts" VALUES('College E','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College F','1',0.5,'all rows',1,1,'popularity',1);
INSERT INTO "forecasts" VALUES('College G','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College H','1',0.5,'all rows',1,1,'popularity',1);
CREATE TABLE job_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER /* sqltree_scores_bcf8ba15 */);
INSERT INTO "job_scores" VALUES(1,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(2,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(3,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(4,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(5,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(6,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(7,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(8,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(9,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(10,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(11,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(12,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(13,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(14,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(15,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(16,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(17,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(18,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(19,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(20,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(21,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(22,2,'0',0.0,'grad',2);
INSERT INTO "job_scores" VALUES(23,3,'1',1.0,'grad',2);
INSERT INTO "job_scores" VALUES(24,2,'0',0.0,'grad',2);
CREATE TABLE passing (college TEXT, yr INTEGER, score INTEGER);
INSERT INTO "passing" VALUES('College A',2002,592);
INSERT INTO "passing" VALUES('College A',2003,503);
INSERT INTO "passing" VALUES('College A',2004,567);
INSERT INTO "passing" VALUES('College A',2005,528);
INSERT INTO "passing" VALUES('College A',2006,597);
INSERT INTO "passing" VALUES('College B',2002,556);
INSERT INTO "passing" VALUES('College B',2003,563);
INSERT INTO "passing" VALUES('College B',2004,570);
INSERT INTO "passing" VALUES('College B',2005,529);
INSERT INTO "passing" VALUES('College B',2006,544);
INSERT INTO "passing" VALUES('College C',2002,529);
INSERT INTO "passing" VALUES('College C',2003,586);
INSERT INTO "passing" VALUES('College C',2004,528);
INSERT INTO "passing" VALUES('College C',2005,597);
INSERT INTO "passing" VALUES('College C',2006,558);
INSERT INTO "passing" VALUES('College D',2002,537);
INSERT INTO "passing" VALUES('College D',2003,502);
INSERT INTO "passing" VALUES('College D',2004,553);
INSERT INTO "passing" VALUES('College D',2005,571);
INSERT INTO "passing" VALUES('College D',2006,582);
INSERT INTO "passing" VALUES('College E',2002,512);
INSERT INTO "passing" VALUES('College E',2003,523);
INSERT INTO "passing" VALUES('College E',2004,580);
INSERT INTO "passing" VALUES('College E',2005,592);
INSERT INTO "passing" VALUES('College E',2006,537);
INSERT INTO "passing" VALUES('College F',2002,515);
INSERT INTO "passing" VALUES('College F',2003,595);
INSERT INTO "passing" VALUES('College F',2004,542);
INSERT INTO "passing" VALUES('College F',2005,592);
INSERT INTO "passing" VALUES('College F',2006,591);
INSERT INTO "passing" VALUES('College G',2002,564);
INSERT INTO "passing" VALUES('College G',2003,554);
INSERT INTO "passing" VALUES('College G',2004,564);
INSERT INTO "passing" VALUES('College G',2005,585);
INSERT INTO "passing" VALUES('College G',2006,524);
INSERT INTO "passing" VALUES('College H',2002,538);
INSERT INTO "passing" VALUES('College H',2003,536);
INSERT INTO "passing" VALUES('College H',2004,575);
INSERT INTO "passing" VALUES('College H',2005,563);
INSERT INTO "passing" VALUES('College H',2006,564);
CREATE TABLE scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER /* sqltree_scores_0a693310 */);
INSERT INTO "scores" VALUES(1,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(2,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(3,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(4,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(5,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(6,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(7,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(8,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(9,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(10,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(11,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(12,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(13,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(14,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(15,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(16,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(17,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(18,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(19,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(20,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(21,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(22,2,'0',0.0,'grad',1);
INSERT INTO "scores" VALUES(23,3,'1',1.0,'grad',1);
INSERT INTO "scores" VALUES(24,2,'0',0.0,'grad',1);
CREATE TABLE sqltree_alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT sqltree_alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "sqltree_alembic_version" VALUES('0005');
CREATE TABLE sqltree_answers (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	value_id INTEGER NOT NULL, 
	value TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (model, version, column_id, value_id), 
	CONSTRAINT sqltree_answers_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_candidates (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	question TEXT NOT NULL, 
	gain DOUBLE NOT NULL, 
	split_information DOUBLE NOT NULL, 
	gini_gain DOUBLE NOT NULL, 
	chi2 DOUBLE NOT NULL, 
	p_value DOUBLE NOT NULL, 
	admissible BOOLEAN NOT NULL, 
	PRIMARY KEY (model, version, tree_id, node_id, place), 
	CONSTRAINT sqltree_candidates_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_candidates" VALUES('grad',1,1,1,1,2,'major is "art"',1.0,1.0,0.5,24.0,9.63357008643095859626e-07,1);
INSERT INTO "sqltree_candidates" VALUES('grad',2,1,1,1,3,'exam <= 67 (or missing)',1.0,1.0,0.5,24.0,9.63357008643095859626e-07,1);
CREATE TABLE sqltree_classes (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	PRIMARY KEY (model, version, class_id), 
	CONSTRAINT sqltree_classes_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_classes" VALUES('grad',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('grad',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('grad',2,0,'0');
INSERT INTO "sqltree_classes" VALUES('grad',2,1,'1');
INSERT INTO "sqltree_classes" VALUES('popularity',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('popularity',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('marks',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('marks',1,1,'1');
CREATE TABLE sqltree_columns (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	kind VARCHAR(40) NOT NULL, 
	native_type TEXT NOT NULL, 
	is_key BOOLEAN NOT NULL, 
	role VARCHAR(40) NOT NULL, 
	note TEXT NOT NULL, 
	stray_code_points TEXT NOT NULL, 
	rows_missing BIGINT NOT NULL, 
	PRIMARY KEY (model, version, column_id), 
	CONSTRAINT sqltree_columns_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_columns" VALUES('grad',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('grad',1,3,'exam','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',1,4,'quiz','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',1,5,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('grad',2,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',2,2,'major','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',2,3,'exam','integer','INTEGER',0,'ordered','likely leak: it nearly gives the target away; consider --exclude','',0);
INSERT INTO "sqltree_columns" VALUES('grad',2,4,'quiz','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',2,5,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,1,'rise','integer','integer',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,2,'ratio_1','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,3,'ratio_2','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,4,'score_1','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,5,'score_2','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,6,'score_3','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,1,'id','integer','INTEGER',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,2,'major','text','TEXT',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,4,'quiz','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,5,'passed','integer','INTEGER',0,'target','','',0);
CREATE TABLE sqltree_figures (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	figure_id INTEGER NOT NULL, 
	series VARCHAR(40) NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	value DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, figure_id), 
	CONSTRAINT sqltree_figures_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_figures" VALUES('popularity',1,1,'did not rise','1/1',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,2,'rose','1/1',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,3,'ratios','-1.0',2.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,4,'ratios','-0.7',1.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,5,'ratios','-0.1',1.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,6,'ratios','0.2',1.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,7,'ratios','0.5',2.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,8,'ratios','0.8',1.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,9,'right by min_split','2',6.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,10,'right by min_split','5',6.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,11,'right by min_split','10',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,12,'right by min_split','20',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,13,'right by min_split','40',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,14,'right by min_split','80',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,15,'counts','blank_rows',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,16,'counts','new',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,17,'counts','panel',8.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,18,'counts','repeated_keys',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,19,'counts','tied_scores',2.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,20,'counts','with_gaps',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,21,'counts','skipped_groups',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,1,'failed','-0.55',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,2,'failed','-0.5',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,3,'failed','-0.45',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,4,'failed','-0.4',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,5,'failed','-0.35',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,6,'failed','-0.3',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,7,'failed','-0.25',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,8,'failed','-0.2',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,9,'failed','-0.15',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,10,'failed','-0.1',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,11,'failed','-0.05',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,12,'failed','0.0',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,13,'failed','0.05',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,14,'failed','0.1',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,15,'failed','0.15',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,16,'failed','0.2',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,17,'failed','0.25',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,18,'failed','0.3',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,19,'failed','0.35',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,20,'failed','0.4',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,21,'failed','0.45',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,22,'failed','0.5',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,23,'passed','-0.55',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,24,'passed','-0.5',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,25,'passed','-0.45',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,26,'passed','-0.4',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,27,'passed','-0.35',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,28,'passed','-0.3',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,29,'passed','-0.25',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,30,'passed','-0.2',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,31,'passed','-0.15',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,32,'passed','-0.1',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,33,'passed','-0.05',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,34,'passed','0.0',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,35,'passed','0.05',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,36,'passed','0.1',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,37,'passed','0.15',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,38,'passed','0.2',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,39,'passed','0.25',2.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,40,'passed','0.3',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,41,'passed','0.35',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,42,'passed','0.4',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,43,'passed','0.45',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,44,'passed','0.5',0.0);
CREATE TABLE sqltree_loads (table_key VARCHAR(64), digest VARCHAR(64), table_name TEXT, file_name TEXT, loaded_at TIMESTAMP, file_rows BIGINT, table_rows BIGINT, provisional_columns TEXT, PRIMARY KEY (table_key, digest));
INSERT INTO "sqltree_loads" VALUES('264c8c381bf16c982a4e59b0dd4c6f7808c51a05f64c35db42cc78a2a72875bb','d0c81f0ff26f321bf3498072ad7f99af0c64a86a9461cbd6cb48fedf658fcf2c','student','student.csv','2027-01-01 10:35:21',24,24,'major');
INSERT INTO "sqltree_loads" VALUES('599f7703547e9c8e980f44d7d192d978b9e70386af1812b2042beeaf4ba03dfb','e945654fa8b672c779fd601f3007bf2ff8fe675457e49a89b05669bf4ee46855','term','term.csv','2027-01-01 10:35:21',25,25,'');
INSERT INTO "sqltree_loads" VALUES('b308a7f43bba8e7a366b727432ab89f76b3608937163b6b4e517ac9d3a5f0b3e','79d788f95fe33280e3ee9730008031c31031bcb203eebce5ba3949f605ad6661','degree','degree.csv','2027-01-01 10:35:22',12,12,'');
INSERT INTO "sqltree_loads" VALUES('57777d28b11a44a474e1c1dbc080e10f43587ad7b4745184474cf3c75c9e471f','2571f4fa0b6008b7cac51a83b5588a66eadd0810596894f1512cbc9c2fa36bbc','passing','lines.csv','2027-01-01 10:35:22',40,40,'college');
CREATE TABLE sqltree_names (
	model VARCHAR(100) NOT NULL, 
	current_version INTEGER, 
	last_version INTEGER NOT NULL, 
	PRIMARY KEY (model)
);
INSERT INTO "sqltree_names" VALUES('grad',1,2);
INSERT INTO "sqltree_names" VALUES('popularity',1,1);
INSERT INTO "sqltree_names" VALUES('marks',1,1);
CREATE TABLE sqltree_node_counts (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	n BIGINT NOT NULL, 
	PRIMARY KEY (model, version, tree_id, node_id, class_id), 
	CONSTRAINT sqltree_node_counts_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_node_counts" VALUES('grad',1,1,1,0,12);
INSERT INTO "sqltree_node_counts" VALUES('grad',1,1,1,1,12);
INSERT INTO "sqltree_node_counts" VALUES('grad',1,1,2,0,12);
INSERT INTO "sqltree_node_counts" VALUES('grad',1,1,2,1,0);
INSERT INTO "sqltree_node_counts" VALUES('grad',1,1,3,0,0);
INSERT INTO "sqltree_node_counts" VALUES('grad',1,1,3,1,12);
INSERT INTO "sqltree_node_counts" VALUES('grad',2,1,1,0,12);
INSERT INTO "sqltree_node_counts" VALUES('grad',2,1,1,1,12);
INSERT INTO "sqltree_node_counts" VALUES('grad',2,1,2,0,12);
INSERT INTO "sqltree_node_counts" VALUES('grad',2,1,2,1,0);
INSERT INTO "sqltree_node_counts" VALUES('grad',2,1,3,0,0);
INSERT INTO "sqltree_node_counts" VALUES('grad',2,1,3,1,12);
INSERT INTO "sqltree_node_counts" VALUES('popularity',1,1,1,0,4);
INSERT INTO "sqltree_node_counts" VALUES('popularity',1,1,1,1,4);
CREATE TABLE sqltree_nodes (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	parent_id INTEGER, 
	depth INTEGER NOT NULL, 
	is_leaf BOOLEAN NOT NULL, 
	rule_text TEXT NOT NULL, 
	where_sql TEXT NOT NULL, 
	n BIGINT NOT NULL, 
	prediction TEXT NOT NULL, 
	probability DOUBLE NOT NULL, 
	ci_low DOUBLE NOT NULL, 
	ci_high DOUBLE NOT NULL, 
	stop_reason VARCHAR(40), 
	PRIMARY KEY (model, version, tree_id, node_id), 
	CONSTRAINT sqltree_nodes_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_nodes" VALUES('grad',1,1,1,NULL,0,0,'all rows','1 = 1',24,'1',0.5,3.1427425819573351351e-01,6.85725741804266486489e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('grad',1,1,2,1,1,1,'major is "art"','LOWER(TRIM(major)) = ''art''',12,'0',0.0,0.0,2.42494006655240873504e-01,'pure');
INSERT INTO "sqltree_nodes" VALUES('grad',1,1,3,1,1,1,'major is not "art" (or missing)','(LOWER(TRIM(major)) != ''art'' OR major IS NULL)',12,'1',1.0,7.57505993344759209762e-01,1.0,'pure');
INSERT INTO "sqltree_nodes" VALUES('grad',2,1,1,NULL,0,0,'all rows','1 = 1',24,'1',0.5,3.1427425819573351351e-01,6.85725741804266486489e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('grad',2,1,2,1,1,1,'exam <= 67 (or missing)','(exam <= 67 OR exam IS NULL OR TYPEOF(exam) = ''text'')',12,'0',0.0,0.0,2.42494006655240873504e-01,'pure');
INSERT INTO "sqltree_nodes" VALUES('grad',2,1,3,1,1,1,'exam > 67','exam > 67 AND TYPEOF(exam) != ''text''',12,'1',1.0,7.57505993344759209762e-01,1.0,'pure');
INSERT INTO "sqltree_nodes" VALUES('popularity',1,1,1,NULL,0,1,'all rows','1 = 1',8,'1',0.5,2.15216062213877568076e-01,7.84783937786122431923e-01,'min_split');
CREATE TABLE sqltree_owners (
	model VARCHAR(100) NOT NULL, 
	job TEXT NOT NULL, 
	PRIMARY KEY (model)
);
INSERT INTO "sqltree_owners" VALUES('grad','<folder>/job.toml');
CREATE TABLE sqltree_plane_marks (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	component_id INTEGER NOT NULL, 
	mark_id INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	full_marks DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, component_id, mark_id), 
	CONSTRAINT sqltree_plane_marks_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_plane_marks" VALUES('marks',1,1,1,3,100.0);
INSERT INTO "sqltree_plane_marks" VALUES('marks',1,2,1,4,100.0);
CREATE TABLE sqltree_plane_weights (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	component_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	weight DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, component_id), 
	CONSTRAINT sqltree_plane_weights_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_plane_weights" VALUES('marks',1,1,'exam',1.17146375);
INSERT INTO "sqltree_plane_weights" VALUES('marks',1,2,'quiz',-0.17146375);
CREATE TABLE sqltree_planes (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	cut_off DOUBLE NOT NULL, 
	pass_mark DOUBLE, 
	rule_sql TEXT NOT NULL, 
	failed_below BIGINT NOT NULL, 
	passed_below BIGINT NOT NULL, 
	failed_above BIGINT NOT NULL, 
	passed_above BIGINT NOT NULL, 
	PRIMARY KEY (model, version), 
	CONSTRAINT sqltree_planes_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_planes" VALUES('marks',1,0.6747622,NULL,'0.0117146375e0 * COALESCE(CASE WHEN (TYPEOF(exam) != ''text'') THEN exam END, 0) + -0.0017146375e0 * COALESCE(CASE WHEN (TYPEOF(quiz) != ''text'') THEN quiz END, 0) >= 0.6747622e0',11,0,1,12);
CREATE TABLE sqltree_predicate_values (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	value_id INTEGER NOT NULL, 
	value TEXT NOT NULL, 
	is_listed BOOLEAN NOT NULL, 
	PRIMARY KEY (model, version, tree_id, node_id, value_id), 
	CONSTRAINT sqltree_predicate_values_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_predicate_values" VALUES('grad',1,1,2,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('grad',1,1,3,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('grad',1,1,3,2,'law',0);
CREATE TABLE sqltree_predicates (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	operator VARCHAR(40) NOT NULL, 
	above TEXT, 
	up_to TEXT, 
	takes_missing BOOLEAN NOT NULL, 
	saw_missing BOOLEAN NOT NULL, 
	PRIMARY KEY (model, version, tree_id, node_id), 
	CONSTRAINT sqltree_predicates_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_predicates" VALUES('grad',1,1,2,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('grad',1,1,3,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('grad',2,1,2,3,'range',NULL,'67',1,0);
INSERT INTO "sqltree_predicates" VALUES('grad',2,1,3,3,'range','67',NULL,0,0);
CREATE TABLE sqltree_promotions (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	promoted_at DATETIME NOT NULL, 
	PRIMARY KEY (model, version), 
	CONSTRAINT sqltree_promotions_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_promotions" VALUES('grad',2,'2027-01-01 10:35:26.000000');
INSERT INTO "sqltree_promotions" VALUES('grad',1,'2027-01-01 10:35:26.000000');
INSERT INTO "sqltree_promotions" VALUES('popularity',1,'2027-01-01 10:35:28.000000');
INSERT INTO "sqltree_promotions" VALUES('marks',1,'2027-01-01 10:35:28.000000');
CREATE TABLE sqltree_questions (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	question TEXT NOT NULL, 
	PRIMARY KEY (model, version, column_id), 
	CONSTRAINT sqltree_questions_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_run_steps (
	model VARCHAR(100) NOT NULL, 
	run_id INTEGER NOT NULL, 
	step_id INTEGER NOT NULL, 
	step VARCHAR(40) NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	outcome VARCHAR(40) NOT NULL, 
	message TEXT, 
	PRIMARY KEY (model, run_id, step_id)
);
INSERT INTO "sqltree_run_steps" VALUES('grad',1,1,'train','2027-01-01 10:35:26.000000','2027-01-01 10:35:26.000000','done','grad@2: 2 leaves from 24 rows');
INSERT INTO "sqltree_run_steps" VALUES('grad',1,2,'test','2027-01-01 10:35:26.000000','2027-01-01 10:35:26.000000','done','24 rows; AUC 1.000; --min-auc 0.6 passed: it is 1.000');
INSERT INTO "sqltree_run_steps" VALUES('grad',1,3,'promote','2027-01-01 10:35:26.000000','2027-01-01 10:35:26.000000','done','grad@2 is current, in place of grad@1.');
INSERT INTO "sqltree_run_steps" VALUES('grad',1,4,'score','2027-01-01 10:35:26.000000','2027-01-01 10:35:26.000000','done','Scored 24 rows with grad@2 into job_scores.');
CREATE TABLE sqltree_runs (
	model VARCHAR(100) NOT NULL, 
	run_id INTEGER NOT NULL, 
	job TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	outcome VARCHAR(40) NOT NULL, 
	version INTEGER, 
	message TEXT, 
	PRIMARY KEY (model, run_id)
);
INSERT INTO "sqltree_runs" VALUES('grad',1,'<folder>/job.toml','2027-01-01 10:35:26.000000','2027-01-01 10:35:26.000000','done',2,NULL);
CREATE TABLE sqltree_scoring_views (
	model VARCHAR(100) NOT NULL, 
	view_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	source_database TEXT NOT NULL, 
	view_name TEXT NOT NULL, 
	source_table TEXT NOT NULL, 
	key_column TEXT NOT NULL, 
	source_filter TEXT, 
	PRIMARY KEY (model, view_id)
);
INSERT INTO "sqltree_scoring_views" VALUES('grad',1,1,'<folder>/released.sqlite','live','student','id',NULL);
CREATE TABLE sqltree_settings (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (model, version, name), 
	CONSTRAINT sqltree_settings_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_settings" VALUES('grad',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('grad',1,'max_depth','200');
INSERT INTO "sqltree_settings" VALUES('grad',1,'min_leaf','1');
INSERT INTO "sqltree_settings" VALUES('grad',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('grad',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('grad',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('grad',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('grad',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('grad',1,'sampling_error','1.0');
INSERT INTO "sqltree_settings" VALUES('grad',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('grad',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('grad',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('grad',2,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('grad',2,'max_depth','1');
INSERT INTO "sqltree_settings" VALUES('grad',2,'min_leaf','1');
INSERT INTO "sqltree_settings" VALUES('grad',2,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('grad',2,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('grad',2,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('grad',2,'seed','1');
INSERT INTO "sqltree_settings" VALUES('grad',2,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('grad',2,'sampling_error','1');
INSERT INTO "sqltree_settings" VALUES('grad',2,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('grad',2,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('grad',2,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'algorithm','gain-ratio');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'max_depth','200');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'min_leaf','1');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'min_split','10');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'item','college');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'time','yr');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'value','score');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'by','');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'forecast','2006');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'window','3');
INSERT INTO "sqltree_settings" VALUES('marks',1,'margin','0.1');
CREATE TABLE sqltree_stand_ins (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	value_id INTEGER NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (model, version, column_id, value_id), 
	CONSTRAINT sqltree_stand_ins_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_test_classes (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	PRIMARY KEY (model, version, test_id, class_id), 
	CONSTRAINT sqltree_test_classes_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_test_classes" VALUES('grad',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('grad',1,1,1,'1');
INSERT INTO "sqltree_test_classes" VALUES('grad',2,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('grad',2,1,1,'1');
CREATE TABLE sqltree_test_counts (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	n BIGINT NOT NULL, 
	PRIMARY KEY (model, version, test_id, node_id, class_id), 
	CONSTRAINT sqltree_test_counts_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_test_counts" VALUES('grad',1,1,2,0,12);
INSERT INTO "sqltree_test_counts" VALUES('grad',1,1,2,1,0);
INSERT INTO "sqltree_test_counts" VALUES('grad',1,1,3,0,0);
INSERT INTO "sqltree_test_counts" VALUES('grad',1,1,3,1,12);
INSERT INTO "sqltree_test_counts" VALUES('grad',2,1,2,0,12);
INSERT INTO "sqltree_test_counts" VALUES('grad',2,1,2,1,0);
INSERT INTO "sqltree_test_counts" VALUES('grad',2,1,3,0,0);
INSERT INTO "sqltree_test_counts" VALUES('grad',2,1,3,1,12);
CREATE TABLE sqltree_test_detours (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	detour_id INTEGER NOT NULL, 
	column_name TEXT NOT NULL, 
	was_missing BOOLEAN NOT NULL, 
	n BIGINT NOT NULL, 
	PRIMARY KEY (model, version, test_id, detour_id), 
	CONSTRAINT sqltree_test_detours_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_test_group_counts (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	n BIGINT NOT NULL, 
	PRIMARY KEY (model, version, test_id, group_id, node_id, class_id), 
	CONSTRAINT sqltree_test_group_counts_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_test_groups (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	column_name TEXT NOT NULL, 
	label TEXT NOT NULL, 
	PRIMARY KEY (model, version, test_id, group_id), 
	CONSTRAINT sqltree_test_groups_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_test_leaves (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	n BIGINT NOT NULL, 
	rate DOUBLE, 
	p_value DOUBLE, 
	is_rejected BOOLEAN, 
	PRIMARY KEY (model, version, test_id, node_id), 
	CONSTRAINT sqltree_test_leaves_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_test_leaves" VALUES('grad',1,1,2,12,0.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('grad',1,1,3,12,1.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('grad',2,1,2,12,0.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('grad',2,1,3,12,1.0,1.0,0);
CREATE TABLE sqltree_tests (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	tested_at DATETIME NOT NULL, 
	source_table TEXT NOT NULL, 
	source_filter TEXT, 
	n BIGINT NOT NULL, 
	rows_skipped BIGINT NOT NULL, 
	accuracy DOUBLE NOT NULL, 
	auc DOUBLE, 
	predicted_rate DOUBLE NOT NULL, 
	actual_rate DOUBLE NOT NULL, 
	rejected_fraction DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, test_id), 
	CONSTRAINT sqltree_tests_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_tests" VALUES('grad',1,1,'2027-01-01 10:35:25.000000','student',NULL,24,0,1.0,1.0,0.5,0.5,0.0);
INSERT INTO "sqltree_tests" VALUES('grad',2,1,'2027-01-01 10:35:26.000000','student',NULL,24,0,1.0,1.0,0.5,0.5,0.0);
CREATE TABLE sqltree_trees (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	group_label TEXT NOT NULL, 
	PRIMARY KEY (model, version, tree_id), 
	CONSTRAINT sqltree_trees_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_trees" VALUES('popularity',1,1,'all');
CREATE TABLE sqltree_versions (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR(40) NOT NULL, 
	created_at DATETIME NOT NULL, 
	source_database TEXT NOT NULL, 
	source_dialect VARCHAR(40) NOT NULL, 
	source_table TEXT NOT NULL, 
	source_filter TEXT, 
	rows_used BIGINT NOT NULL, 
	rows_skipped BIGINT NOT NULL, 
	rows_incomplete BIGINT NOT NULL, 
	positive_class TEXT, 
	pools_other_classes BOOLEAN NOT NULL, 
	PRIMARY KEY (model, version)
);
INSERT INTO "sqltree_versions" VALUES('grad',1,'tree','2027-01-01 10:35:23.000000','released.sqlite','sqlite','student',NULL,24,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('grad',2,'tree','2027-01-01 10:35:26.000000','released.sqlite','sqlite','student',NULL,24,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('popularity',1,'popularity','2027-01-01 10:35:28.000000','released.sqlite','sqlite','passing',NULL,8,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('marks',1,'plane','2027-01-01 10:35:28.000000','released.sqlite','sqlite','student',NULL,24,0,0,'1',0);
CREATE TABLE student (id INTEGER, major TEXT, exam INTEGER, quiz INTEGER, passed INTEGER);
INSERT INTO "student" VALUES(1,'law',69,66,1);
INSERT INTO "student" VALUES(2,'art',67,81,0);
INSERT INTO "student" VALUES(3,'law',89,34,1);
INSERT INTO "student" VALUES(4,'art',48,37,0);
INSERT INTO "student" VALUES(5,'law',80,78,1);
INSERT INTO "student" VALUES(6,'art',54,60,0);
INSERT INTO "student" VALUES(7,'law',85,54,1);
INSERT INTO "student" VALUES(8,'art',65,43,0);
INSERT INTO "student" VALUES(9,'law',68,61,1);
INSERT INTO "student" VALUES(10,'art',40,87,0);
INSERT INTO "student" VALUES(11,'law',91,54,1);
INSERT INTO "student" VALUES(12,'art',53,68,0);
INSERT INTO "student" VALUES(13,'law',89,79,1);
INSERT INTO "student" VALUES(14,'art',40,74,0);
INSERT INTO "student" VALUES(15,'law',79,47,1);
INSERT INTO "student" VALUES(16,'art',63,81,0);
INSERT INTO "student" VALUES(17,'law',72,67,1);
INSERT INTO "student" VALUES(18,'art',43,87,0);
INSERT INTO "student" VALUES(19,'law',75,31,1);
INSERT INTO "student" VALUES(20,'art',40,31,0);
INSERT INTO "student" VALUES(21,'law',85,64,1);
INSERT INTO "student" VALUES(22,'art',40,86,0);
INSERT INTO "student" VALUES(23,'law',77,73,1);
INSERT INTO "student" VALUES(24,'art',46,57,0);
CREATE TABLE term (id INTEGER, term INTEGER);
INSERT INTO "term" VALUES(1,19951);
INSERT INTO "term" VALUES(2,19951);
INSERT INTO "term" VALUES(3,19951);
INSERT INTO "term" VALUES(4,19951);
INSERT INTO "term" VALUES(5,19951);
INSERT INTO "term" VALUES(6,19951);
INSERT INTO "term" VALUES(7,19951);
INSERT INTO "term" VALUES(8,19951);
INSERT INTO "term" VALUES(9,19951);
INSERT INTO "term" VALUES(10,19951);
INSERT INTO "term" VALUES(11,19951);
INSERT INTO "term" VALUES(12,19951);
INSERT INTO "term" VALUES(13,19951);
INSERT INTO "term" VALUES(14,19951);
INSERT INTO "term" VALUES(15,19951);
INSERT INTO "term" VALUES(16,19951);
INSERT INTO "term" VALUES(17,19951);
INSERT INTO "term" VALUES(18,19951);
INSERT INTO "term" VALUES(19,19951);
INSERT INTO "term" VALUES(20,19951);
INSERT INTO "term" VALUES(21,19951);
INSERT INTO "term" VALUES(22,19951);
INSERT INTO "term" VALUES(23,19951);
INSERT INTO "term" VALUES(24,19951);
INSERT INTO "term" VALUES(1,20021);
CREATE VIEW sqltree_rules AS SELECT
  /* The name of the model */ n.model AS model,
  /* Counts from 1 for each name */ n.version AS version,
  /* Whether the bare name means this version */ COALESCE(n.version = c.current_version, FALSE) AS is_current,
  /* The root is 1 */ n.node_id AS node_id,
  /* NULL at the root */ n.parent_id AS parent_id,
  /* The root has 0 */ n.depth AS depth,
  /* Whether the node has no children */ n.is_leaf AS is_leaf,
  /* The path from the root, in words */ n.rule_text AS rule_text,
  /* The path from the root, in the SQL of the source, without the training filter */ n.where_sql AS where_sql,
  /* Rows: of training, or in a view of tests, of the test */ n.n AS n,
  /* The likeliest class */ n.prediction AS prediction,
  /* The training rate of the positive class, or else of the prediction */ n.probability AS probability,
  /* The low end of the 95 percent Wilson interval of the probability */ n.ci_low AS ci_low,
  /* The high end of that interval */ n.ci_high AS ci_high,
  /* Why a leaf was not split */ n.stop_reason AS stop_reason,
  /* 1, unless the model has a tree per group */ n.tree_id AS tree_id
FROM sqltree_nodes n JOIN sqltree_names c ON c.model = n.model;
CREATE VIEW sqltree_models AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* tree, popularity or plane */ a.kind AS kind,
  /* When it was trained, in UTC */ a.created_at AS created_at,
  /* The table that the rows came from */ a.source_table AS source_table,
  /* The SQL condition that chose them */ a.source_filter AS source_filter,
  /* The column that is predicted */ b.name AS target,
  /* NULL where there are several classes */ a.positive_class AS positive_class,
  /* Training rows */ a.rows_used AS rows_used,
  /* Rows with a missing target */ a.rows_skipped AS rows_skipped,
  /* How many leaves it has */ (SELECT COUNT(*) FROM sqltree_nodes b WHERE b.model = a.model AND b.version = a.version AND b.is_leaf) AS leaves
FROM sqltree_versions a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_columns b ON b.model = a.model AND b.version = a.version AND b.role = 'target';
CREATE VIEW sqltree_leaves AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* The root is 1 */ a.node_id AS node_id,
  /* The root has 0 */ a.depth AS depth,
  /* The path from the root, in words */ a.rule_text AS rule_text,
  /* The path from the root, in the SQL of the source, without the training filter */ a.where_sql AS where_sql,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n,
  /* The likeliest class */ a.prediction AS prediction,
  /* The training rate of the positive class, or else of the prediction */ a.probability AS probability,
  /* The low end of the 95 percent Wilson interval of the probability */ a.ci_low AS ci_low,
  /* The high end of that interval */ a.ci_high AS ci_high,
  /* Why a leaf was not split */ a.stop_reason AS stop_reason,
  /* 1, unless the model has a tree per group */ a.tree_id AS tree_id
FROM sqltree_nodes a JOIN sqltree_names c ON c.model = a.model WHERE a.is_leaf;
CREATE VIEW sqltree_class_counts AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* The root is 1 */ a.node_id AS node_id,
  /* A class */ b.label AS label,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n,
  /* 1, unless the model has a tree per group */ a.tree_id AS tree_id
FROM sqltree_node_counts a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_classes b ON b.model = a.model AND b.version = a.version AND b.class_id = a.class_id;
CREATE VIEW sqltree_test_results AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* Counts from 1 for each version */ a.test_id AS test_id,
  /* When it was tested, in UTC */ a.tested_at AS tested_at,
  /* The table that the rows came from */ a.source_table AS source_table,
  /* The SQL condition that chose them */ a.source_filter AS source_filter,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n,
  /* Rows with a missing target */ a.rows_skipped AS rows_skipped,
  /* The share of test rows that were predicted rightly */ a.accuracy AS accuracy,
  /* The area under the ROC curve */ a.auc AS auc,
  /* The mean probability over the test rows */ a.predicted_rate AS predicted_rate,
  /* The rate among the test rows */ a.actual_rate AS actual_rate,
  /* The share of leaves whose rate differs from training */ a.rejected_fraction AS rejected_fraction
FROM sqltree_tests a JOIN sqltree_names c ON c.model = a.model;
CREATE VIEW sqltree_leaf_tests AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* Counts from 1 for each version */ a.test_id AS test_id,
  /* The root is 1 */ a.node_id AS node_id,
  /* The path from the root, in words */ b.rule_text AS rule_text,
  /* The training rate of the positive class, or else of the prediction */ b.probability AS probability,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n,
  /* The test rate that answers to the probability */ a.rate AS rate,
  /* The chance of so large a difference if there were none */ a.p_value AS p_value,
  /* Whether the rate differs from training at the 5 percent level */ a.is_rejected AS is_rejected
FROM sqltree_test_leaves a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_nodes b ON b.model = a.model AND b.version = a.version AND b.node_id = a.node_id;
CREATE VIEW live AS SELECT sqltree_scores_3bf1c1c1.sqltree_0 AS "id", sqltree_scores_3bf1c1c1.sqltree_1 AS node_id, CASE sqltree_scores_3bf1c1c1.sqltree_1 WHEN 2 THEN '0' WHEN 3 THEN '1' END AS prediction, CASE sqltree_scores_3bf1c1c1.sqltree_1 WHEN 2 THEN 0.0e0 WHEN 3 THEN 1.0e0 END AS probability, 'grad' AS model, 1 AS version 
FROM (SELECT id AS sqltree_0, CASE WHEN LOWER(TRIM(major)) = 'art' THEN 2 ELSE 3 END AS sqltree_1 
FROM "student") AS sqltree_scores_3bf1c1c1;
COMMIT;
