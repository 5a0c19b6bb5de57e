BEGIN TRANSACTION;
CREATE TABLE card_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, defaulted INTEGER, points INTEGER, scored_at TIMESTAMP /* sqltree_scores_3dc56c96 */, PRIMARY KEY (id));
INSERT INTO "card_scores" VALUES(1,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(2,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(3,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(4,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(5,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(6,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(7,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(8,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(9,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(10,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(11,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(12,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(13,3,'1',0.576455241053,'card',1,0,0,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(14,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(15,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(16,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(17,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(18,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(19,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(20,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(21,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(22,5,'1',0.985378082331,'card',1,0,11,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(23,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(24,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(25,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(26,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(27,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(28,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(29,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(30,5,'1',0.985378082331,'card',1,0,11,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(31,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(32,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(33,3,'1',0.576455241053,'card',1,0,0,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(34,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(35,5,'1',0.985378082331,'card',1,0,11,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(36,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(37,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(38,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(39,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(40,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(41,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(42,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(43,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(44,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(45,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(46,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(47,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(48,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(49,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(50,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(51,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(52,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(53,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(54,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(55,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(56,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(57,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(58,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(59,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(60,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(61,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(62,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(63,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(64,5,'1',0.985378082331,'card',1,0,11,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(65,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(66,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(67,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(68,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(69,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(70,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(71,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(72,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(73,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(74,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(75,5,'1',0.985378082331,'card',1,0,11,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(76,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(77,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(78,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(79,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(80,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(81,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(82,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(83,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(84,2,'0',0.072647749994,'card',1,0,-10,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(85,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(86,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(87,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(88,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(89,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(90,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(91,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(92,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(93,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(94,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(95,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(96,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(97,4,'1',0.919977987324,'card',1,0,9,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(98,5,'1',0.985378082331,'card',1,0,20,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(99,3,'1',0.576455241053,'card',1,0,1,'2027-01-04 18:27:09');
INSERT INTO "card_scores" VALUES(100,5,'1',0.985378082331,'card',1,0,11,'2027-01-04 18:27:09');
CREATE TABLE classes_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_37a027b4 */, PRIMARY KEY (id));
INSERT INTO "classes_scores" VALUES(1,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(2,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(3,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(4,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(5,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(6,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(7,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(8,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(9,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(10,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(11,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(12,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(13,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(14,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(15,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(16,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(17,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(18,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(19,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(20,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(21,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(22,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(23,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(24,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(25,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(26,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(27,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(28,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(29,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(30,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(31,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(32,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(33,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(34,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(35,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(36,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(37,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(38,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(39,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(40,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(41,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(42,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(43,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(44,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(45,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(46,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(47,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(48,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(49,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(50,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(51,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(52,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(53,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(54,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(55,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(56,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(57,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(58,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(59,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(60,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(61,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(62,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(63,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(64,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(65,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(66,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(67,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(68,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(69,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(70,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(71,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(72,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(73,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(74,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(75,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(76,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(77,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(78,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(79,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(80,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(81,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(82,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(83,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(84,4,'0',0.03125,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(85,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(86,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(87,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(88,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(89,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(90,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(91,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(92,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(93,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(94,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(95,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(96,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(97,6,'1',7.14285714285714301574e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(98,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(99,3,'1',7.85714285714285698425e-01,'classes',1,0,'2027-01-04 18:27:08');
INSERT INTO "classes_scores" VALUES(100,7,'1',1.0,'classes',1,0,'2027-01-04 18:27:08');
CREATE TABLE cohort (id INTEGER, cohort_year INTEGER, major TEXT, still_enrolled INTEGER, terms_observed INTEGER, how_ended TEXT, reached_checkpoint INTEGER, graduated INTEGER /* sqltree_cohort_dea3f7f3 */, PRIMARY KEY (id));
INSERT INTO "cohort" VALUES(1,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(2,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(3,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(4,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(5,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(6,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(7,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(8,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(9,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(10,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(11,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(12,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(13,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(14,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(15,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(16,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(17,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(18,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(19,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(20,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(21,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(22,1995,'art',0,1,'left',1,0);
INSERT INTO "cohort" VALUES(23,1995,'law',0,8,'graduated',1,1);
INSERT INTO "cohort" VALUES(24,1995,'art',0,1,'left',1,0);
CREATE TABLE counted_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_0833b440 */, PRIMARY KEY (id));
INSERT INTO "counted_scores" VALUES(1,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(2,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(3,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(4,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(5,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(6,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(7,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(8,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(9,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(10,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(11,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(12,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(13,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(14,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(15,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(16,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(17,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(18,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(19,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(20,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(21,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(22,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(23,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(24,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(25,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(26,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(27,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(28,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(29,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(30,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(31,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(32,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(33,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(34,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(35,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(36,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(37,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(38,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(39,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(40,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(41,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(42,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(43,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(44,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(45,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(46,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(47,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(48,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(49,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(50,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(51,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(52,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(53,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(54,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(55,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(56,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(57,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(58,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(59,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(60,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(61,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(62,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(63,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(64,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(65,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(66,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(67,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(68,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(69,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(70,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(71,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(72,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(73,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(74,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(75,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(76,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(77,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(78,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(79,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(80,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(81,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(82,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(83,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(84,4,'0',0.04,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(85,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(86,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(87,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(88,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(89,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(90,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(91,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(92,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(93,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(94,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(95,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(96,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(97,6,'1',7.09677419354838745491e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(98,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(99,3,'1',7.85714285714285698425e-01,'counted',1,0,'2027-01-04 18:27:09');
INSERT INTO "counted_scores" VALUES(100,7,'1',1.0,'counted',1,0,'2027-01-04 18:27:09');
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
CREATE TABLE estimates_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_ac116cce */, PRIMARY KEY (id));
INSERT INTO "estimates_scores" VALUES(1,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(2,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(3,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(4,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(5,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(6,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(7,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(8,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(9,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(10,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(11,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(12,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(13,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(14,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(15,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(16,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(17,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(18,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(19,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(20,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(21,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(22,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(23,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(24,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(25,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(26,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(27,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(28,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(29,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(30,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(31,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(32,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(33,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(34,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(35,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(36,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(37,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(38,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(39,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(40,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(41,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(42,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(43,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(44,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(45,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(46,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(47,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(48,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(49,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(50,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(51,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(52,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(53,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(54,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(55,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(56,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(57,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(58,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(59,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(60,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(61,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(62,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(63,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(64,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(65,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(66,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(67,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(68,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(69,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(70,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(71,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(72,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(73,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(74,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(75,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(76,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(77,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(78,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(79,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(80,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(81,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(82,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(83,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(84,4,'0',0.370585836114201,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(85,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(86,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(87,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(88,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(89,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(90,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(91,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(92,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(93,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(94,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(95,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(96,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(97,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(98,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(99,3,'1',6.04417077175697814439e-01,'estimates',1,0,'2027-01-04 18:27:09');
INSERT INTO "estimates_scores" VALUES(100,5,'1',7.64545454545454528094e-01,'estimates',1,0,'2027-01-04 18:27:09');
CREATE TABLE forecasts (college TEXT, prediction TEXT, probability REAL, rule TEXT, node_id INTEGER, actual INTEGER, model TEXT, version INTEGER /* sqltree_forecasts_e01f9ec0 */);
INSERT INTO "forecasts" VALUES('College A','1',0.5,'all rows',1,1,'popularity',1);
INSERT INTO "forecasts" VALUES('College B','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College C','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College D','1',0.5,'all rows',1,1,'popularity',1);
INSERT INTO "forecasts" VALUES('College E','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College F','1',0.5,'all rows',1,1,'popularity',1);
INSERT INTO "forecasts" VALUES('College G','1',0.5,'all rows',1,0,'popularity',1);
INSERT INTO "forecasts" VALUES('College H','1',0.5,'all rows',1,1,'popularity',1);
CREATE TABLE freshman (id INTEGER, major TEXT, exam INTEGER, quiz INTEGER, weight REAL, copies INTEGER, gpa REAL, standing TEXT, passed INTEGER);
INSERT INTO "freshman" VALUES(1,'art',41,26,0.5,3,1.06,'low',0);
INSERT INTO "freshman" VALUES(2,'math',69,65,2.0,1,2.06,'middle',1);
INSERT INTO "freshman" VALUES(3,'math',50,57,2.0,3,1.54,'low',0);
INSERT INTO "freshman" VALUES(4,'law',99,100,0.5,1,3.63,'high',1);
INSERT INTO "freshman" VALUES(5,'law',89,89,1.25,3,3.67,'high',1);
INSERT INTO "freshman" VALUES(6,'art',52,47,0.5,2,1.27,'low',0);
INSERT INTO "freshman" VALUES(7,'art',47,59,2.0,3,1.35,'low',0);
INSERT INTO "freshman" VALUES(8,'math',53,61,2.0,3,1.75,'middle',0);
INSERT INTO "freshman" VALUES(9,'law',75,78,1.25,1,3.33,'high',1);
INSERT INTO "freshman" VALUES(10,'law',89,100,1.25,2,3.14,'high',1);
INSERT INTO "freshman" VALUES(11,'math',95,97,1.25,2,2.84,'high',1);
INSERT INTO "freshman" VALUES(12,'law',88,99,1.25,3,3.44,'high',1);
INSERT INTO "freshman" VALUES(13,'art',64,74,2.0,3,1.68,'low',0);
INSERT INTO "freshman" VALUES(14,'math',96,100,2.0,2,2.86,'high',1);
INSERT INTO "freshman" VALUES(15,'law',56,67,2.0,3,2.41,'middle',1);
INSERT INTO "freshman" VALUES(16,'art',73,53,0.5,3,2.41,'middle',1);
INSERT INTO "freshman" VALUES(17,'art',37,53,1.25,3,1.18,'low',0);
INSERT INTO "freshman" VALUES(18,'art',43,56,1.25,1,0.94,'low',0);
INSERT INTO "freshman" VALUES(19,'art',37,44,0.5,1,1.38,'low',0);
INSERT INTO "freshman" VALUES(20,'law',76,NULL,2.0,1,2.71,'high',1);
INSERT INTO "freshman" VALUES(21,'art',44,28,2.0,1,0.88,'low',0);
INSERT INTO "freshman" VALUES(22,'law',62,50,0.5,3,2.82,'high',1);
INSERT INTO "freshman" VALUES(23,'art',96,76,0.5,1,2.65,'high',1);
INSERT INTO "freshman" VALUES(24,'art',34,14,2.0,3,0.85,'low',0);
INSERT INTO "freshman" VALUES(25,'math',44,42,0.5,2,1.13,'low',0);
INSERT INTO "freshman" VALUES(26,'law',35,31,2.0,3,2.0,'middle',1);
INSERT INTO "freshman" VALUES(27,'art',90,84,2.0,2,2.25,'middle',1);
INSERT INTO "freshman" VALUES(28,'art',33,41,0.5,3,1.17,'low',0);
INSERT INTO "freshman" VALUES(29,'math',80,91,0.5,2,2.3,'middle',1);
INSERT INTO "freshman" VALUES(30,'law',63,81,2.0,1,2.98,'high',1);
INSERT INTO "freshman" VALUES(31,'math',47,30,0.5,1,1.15,'low',0);
INSERT INTO "freshman" VALUES(32,'art',42,51,2.0,3,1.31,'low',0);
INSERT INTO "freshman" VALUES(33,'art',61,55,0.5,2,1.91,'middle',0);
INSERT INTO "freshman" VALUES(34,'art',59,78,2.0,3,1.92,'middle',0);
INSERT INTO "freshman" VALUES(35,'law',62,69,0.5,1,2.39,'middle',1);
INSERT INTO "freshman" VALUES(36,'art',79,85,2.0,3,1.99,'middle',0);
INSERT INTO "freshman" VALUES(37,'art',60,46,0.5,1,1.39,'low',0);
INSERT INTO "freshman" VALUES(38,'art',57,38,1.25,2,1.65,'low',0);
INSERT INTO "freshman" VALUES(39,'law',98,100,0.5,3,3.37,'high',1);
INSERT INTO "freshman" VALUES(40,'law',84,NULL,2.0,3,3.21,'high',1);
INSERT INTO "freshman" VALUES(41,'art',83,96,0.5,3,2.44,'middle',1);
INSERT INTO "freshman" VALUES(42,'law',76,57,0.5,3,2.99,'high',1);
INSERT INTO "freshman" VALUES(43,'law',67,70,2.0,2,2.56,'high',1);
INSERT INTO "freshman" VALUES(44,'art',43,42,2.0,1,0.99,'low',0);
INSERT INTO "freshman" VALUES(45,'law',37,43,1.25,1,1.97,'middle',0);
INSERT INTO "freshman" VALUES(46,'math',39,19,1.25,2,0.94,'low',0);
INSERT INTO "freshman" VALUES(47,'math',39,33,0.5,1,1.32,'low',0);
INSERT INTO "freshman" VALUES(48,'math',77,82,0.5,2,2.37,'middle',1);
INSERT INTO "freshman" VALUES(49,'law',45,41,0.5,3,1.78,'middle',0);
INSERT INTO "freshman" VALUES(50,'law',80,73,0.5,3,3.24,'high',1);
INSERT INTO "freshman" VALUES(51,'math',90,72,1.25,2,2.75,'high',1);
INSERT INTO "freshman" VALUES(52,'law',88,77,1.25,2,3.55,'high',1);
INSERT INTO "freshman" VALUES(53,'math',91,97,2.0,2,2.95,'high',1);
INSERT INTO "freshman" VALUES(54,'law',59,49,1.25,3,2.48,'middle',1);
INSERT INTO "freshman" VALUES(55,'law',40,57,2.0,1,2.13,'middle',1);
INSERT INTO "freshman" VALUES(56,'art',75,66,0.5,2,2.54,'high',1);
INSERT INTO "freshman" VALUES(57,'art',41,23,1.25,2,0.87,'low',0);
INSERT INTO "freshman" VALUES(58,'art',72,80,1.25,1,1.8,'middle',0);
INSERT INTO "freshman" VALUES(59,'art',99,100,2.0,1,2.51,'high',1);
INSERT INTO "freshman" VALUES(60,'math',95,NULL,0.5,2,2.52,'high',1);
INSERT INTO "freshman" VALUES(61,'math',60,65,1.25,3,2.01,'middle',1);
INSERT INTO "freshman" VALUES(62,'math',48,57,0.5,3,1.32,'low',0);
INSERT INTO "freshman" VALUES(63,'law',53,58,1.25,2,2.32,'middle',1);
INSERT INTO "freshman" VALUES(64,'law',62,68,1.25,2,2.74,'high',1);
INSERT INTO "freshman" VALUES(65,'math',72,57,2.0,1,2.27,'middle',1);
INSERT INTO "freshman" VALUES(66,'math',54,59,1.25,3,1.8,'middle',0);
INSERT INTO "freshman" VALUES(67,'art',70,79,1.25,3,2.02,'middle',1);
INSERT INTO "freshman" VALUES(68,'art',42,23,0.5,3,1.12,'low',0);
INSERT INTO "freshman" VALUES(69,'math',79,72,0.5,2,2.56,'high',1);
INSERT INTO "freshman" VALUES(70,'math',55,52,2.0,3,1.77,'middle',0);
INSERT INTO "freshman" VALUES(71,'art',92,100,2.0,3,2.34,'middle',1);
INSERT INTO "freshman" VALUES(72,'law',91,87,0.5,2,3.41,'high',1);
INSERT INTO "freshman" VALUES(73,'math',56,40,1.25,3,1.48,'low',0);
INSERT INTO "freshman" VALUES(74,'math',38,55,2.0,2,1.07,'low',0);
INSERT INTO "freshman" VALUES(75,'law',64,76,0.5,3,2.6,'high',1);
INSERT INTO "freshman" VALUES(76,'law',52,57,2.0,3,2.09,'middle',1);
INSERT INTO "freshman" VALUES(77,'art',36,26,1.25,3,1.03,'low',0);
INSERT INTO "freshman" VALUES(78,'law',49,29,1.25,1,2.03,'middle',1);
INSERT INTO "freshman" VALUES(79,'law',34,48,2.0,2,2.05,'middle',1);
INSERT INTO "freshman" VALUES(80,'art',69,NULL,0.5,2,1.97,'middle',0);
INSERT INTO "freshman" VALUES(81,'math',98,97,1.25,2,2.46,'middle',1);
INSERT INTO "freshman" VALUES(82,'law',69,74,0.5,3,2.79,'high',1);
INSERT INTO "freshman" VALUES(83,'math',56,61,0.5,3,1.68,'low',0);
INSERT INTO "freshman" VALUES(84,'math',41,40,1.25,3,0.8,'low',0);
INSERT INTO "freshman" VALUES(85,'art',96,93,0.5,1,2.39,'middle',1);
INSERT INTO "freshman" VALUES(86,'math',78,81,1.25,1,2.0,'middle',1);
INSERT INTO "freshman" VALUES(87,'law',88,91,1.25,2,3.05,'high',1);
INSERT INTO "freshman" VALUES(88,'law',47,55,0.5,2,2.54,'high',1);
INSERT INTO "freshman" VALUES(89,'law',50,36,1.25,1,2.54,'high',1);
INSERT INTO "freshman" VALUES(90,'math',77,68,0.5,1,2.08,'middle',1);
INSERT INTO "freshman" VALUES(91,'law',78,83,2.0,2,3.28,'high',1);
INSERT INTO "freshman" VALUES(92,'law',94,100,1.25,3,3.64,'high',1);
INSERT INTO "freshman" VALUES(93,'law',67,81,2.0,1,2.81,'high',1);
INSERT INTO "freshman" VALUES(94,'law',69,74,1.25,2,2.76,'high',1);
INSERT INTO "freshman" VALUES(95,'law',91,76,0.5,2,3.71,'high',1);
INSERT INTO "freshman" VALUES(96,'law',46,27,0.5,2,1.8,'middle',0);
INSERT INTO "freshman" VALUES(97,'art',85,65,0.5,3,2.46,'middle',1);
INSERT INTO "freshman" VALUES(98,'law',99,97,0.5,2,3.6,'high',1);
INSERT INTO "freshman" VALUES(99,'law',55,66,0.5,1,2.05,'middle',1);
INSERT INTO "freshman" VALUES(100,'law',62,NULL,1.25,2,2.28,'middle',1);
CREATE TABLE job_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_4e910cc2 */, PRIMARY KEY (id));
INSERT INTO "job_scores" VALUES(1,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(2,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(3,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(4,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(5,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(6,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(7,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(8,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(9,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(10,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(11,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(12,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(13,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(14,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(15,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(16,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(17,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(18,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(19,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(20,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(21,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(22,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(23,3,'1',1.0,'grad',1,0,'2027-01-04 18:27:08');
INSERT INTO "job_scores" VALUES(24,2,'0',0.0,'grad',1,0,'2027-01-04 18:27:08');
CREATE TABLE marks_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, distance REAL, scored_at TIMESTAMP /* sqltree_scores_8cbed489 */, PRIMARY KEY (id));
INSERT INTO "marks_scores" VALUES(1,0,'0',2.30769230769230782041e-01,'marks',1,-1.90117007431266971106e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(2,1,'1',8.68852459016393408042e-01,'marks',1,1.49461119094421446273e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(3,0,'0',2.30769230769230782041e-01,'marks',1,-0.0510028396060708,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(4,1,'1',8.68852459016393408042e-01,'marks',1,5.02282890712431373536e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(5,1,'1',8.68852459016393408042e-01,'marks',1,3.85757507858941750544e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(6,0,'0',2.30769230769230782041e-01,'marks',1,-4.74960636863717838851e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(7,0,'0',2.30769230769230782041e-01,'marks',1,-7.73595533596345696913e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(8,0,'0',2.30769230769230782041e-01,'marks',1,-1.49092566798845940073e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(9,1,'1',8.68852459016393408042e-01,'marks',1,2.29762342590645901596e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(10,1,'1',8.68852459016393408042e-01,'marks',1,4.03608434675416127834e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(11,1,'1',8.68852459016393408042e-01,'marks',1,4.57944673711314198527e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(12,1,'1',8.68852459016393408042e-01,'marks',1,3.92118177542944201796e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(13,1,'1',8.68852459016393408042e-01,'marks',1,1.14729194834847378348e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(14,1,'1',8.68852459016393408042e-01,'marks',1,4.72680553901326738763e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(15,1,'1',8.68852459016393408042e-01,'marks',1,2.44299493038423777557e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(16,1,'1',8.68852459016393408042e-01,'marks',1,1.69457163163982793552e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(17,0,'0',2.30769230769230782041e-01,'marks',1,-1.85770878569272240854e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(18,0,'0',2.30769230769230782041e-01,'marks',1,-1.21697770360751814089e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(19,0,'0',2.30769230769230782041e-01,'marks',1,-2.00376182328205892924e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(20,1,'1',8.68852459016393408042e-01,'marks',1,1.13050488950256197706e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(21,0,'0',2.30769230769230782041e-01,'marks',1,-1.57269047562621583358e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(22,1,'1',8.68852459016393408042e-01,'marks',1,5.60468269369547925085e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(23,1,'1',8.68852459016393408042e-01,'marks',1,4.33733077210837147941e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(24,0,'0',2.30769230769230782041e-01,'marks',1,-2.78662865002422432958e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(25,0,'0',2.30769230769230782041e-01,'marks',1,-1.34549686159835951704e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(26,0,'0',2.30769230769230782041e-01,'marks',1,-2.4120762340962412229e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(27,1,'1',8.68852459016393408042e-01,'marks',1,3.87510895818791278877e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(28,0,'0',2.30769230769230782041e-01,'marks',1,-2.44714399329323123444e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(29,1,'1',8.68852459016393408042e-01,'marks',1,3.00196120483168793491e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(30,1,'1',8.68852459016393408042e-01,'marks',1,1.16221429932538769524e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(31,0,'0',2.30769230769230782041e-01,'marks',1,-1.24421087693976153976e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(32,0,'0',2.30769230769230782041e-01,'marks',1,-1.3967927360830542649e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(33,1,'1',8.68852459016393408042e-01,'marks',1,5.42934389771052849926e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(34,1,'1',8.68852459016393408042e-01,'marks',1,0.0718832129314214,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(35,1,'1',8.68852459016393408042e-01,'marks',1,8.68802459835923551745e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(36,1,'1',8.68852459016393408042e-01,'marks',1,2.80591805706844832357e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(37,1,'1',8.68852459016393408042e-01,'marks',1,2.98206896144701458228e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(38,0,'0',2.30769230769230782041e-01,'marks',1,-1.27641394267977228982e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(39,1,'1',8.68852459016393408042e-01,'marks',1,4.92415445108729865619e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(40,1,'1',8.68852459016393408042e-01,'marks',1,1.91990053779868385941e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(41,1,'1',8.68852459016393408042e-01,'marks',1,3.37912514938125241314e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(42,1,'1',8.68852459016393408042e-01,'marks',1,0.205550746090169,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(43,1,'1',8.68852459016393408042e-01,'marks',1,1.37840285530870382268e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(44,0,'0',2.30769230769230782041e-01,'marks',1,-1.44417131763537459621e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(45,0,'0',2.30769230769230782041e-01,'marks',1,-2.01998993856976255534e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(46,0,'0',2.30769230769230782041e-01,'marks',1,-2.21211579340062830523e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(47,0,'0',2.30769230769230782041e-01,'marks',1,-1.9849221793727725438e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(48,1,'1',8.68852459016393408042e-01,'marks',1,2.5598847991313056216e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(49,0,'0',2.30769230769230782041e-01,'marks',1,-1.26305052084904778642e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(50,1,'1',8.68852459016393408042e-01,'marks',1,2.70985512965301489352e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(51,1,'1',8.68852459016393408042e-01,'marks',1,3.68037157473546427954e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(52,1,'1',8.68852459016393408042e-01,'marks',1,3.56416323909995336194e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(53,1,'1',8.68852459016393408042e-01,'marks',1,4.18474891296507944815e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(54,1,'1',8.68852459016393408042e-01,'marks',1,2.48216785970797430838e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(55,0,'0',2.30769230769230782041e-01,'marks',1,-1.49677295643086016863e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(56,1,'1',8.68852459016393408042e-01,'marks',1,2.10288604245401022918e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(57,0,'0',2.30769230769230782041e-01,'marks',1,-1.94985442017578169959e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(58,1,'1',8.68852459016393408042e-01,'marks',1,0.203405628837082,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(59,1,'1',8.68852459016393408042e-01,'marks',1,5.02282890712431373536e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(60,1,'1',8.68852459016393408042e-01,'marks',1,3.00531955420585250582e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(61,1,'1',8.68852459016393408042e-01,'marks',1,0.0606541086611077,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(62,0,'0',2.30769230769230782041e-01,'marks',1,-7.0737730813473842506e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(63,0,'0',2.30769230769230782041e-01,'marks',1,-1.97776912661957460226e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(64,1,'1',8.68852459016393408042e-01,'marks',1,8.52574344548219648087e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(65,1,'1',8.68852459016393408042e-01,'marks',1,1.66080963675362791587e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(66,0,'0',2.30769230769230782041e-01,'marks',1,-8.28743413372380784143e-03,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(67,1,'1',8.68852459016393408042e-01,'marks',1,1.82047926100908641355e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(68,0,'0',2.30769230769230782041e-01,'marks',1,-1.85117996413876634287e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(69,1,'1',8.68852459016393408042e-01,'marks',1,2.59495255832829563313e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(70,0,'0',2.30769230769230782041e-01,'marks',1,-0.00977966923141507,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(71,1,'1',8.68852459016393408042e-01,'marks',1,4.33210771486520651585e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(72,1,'1',8.68852459016393408042e-01,'marks',1,0.402246776008804,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(73,0,'0',2.30769230769230782041e-01,'marks',1,-1.93859619729583806946e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(74,0,'0',2.30769230769230782041e-01,'marks',1,-1.72657809908029896694e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(75,1,'1',8.68852459016393408042e-01,'marks',1,1.17974817892388283979e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(76,0,'0',2.30769230769230782041e-01,'marks',1,-3.12679483986676859386e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(77,0,'0',2.30769230769230782041e-01,'marks',1,-2.39454235449774621713e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(78,0,'0',2.30769230769230782041e-01,'marks',1,-1.06309008015343500752e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(79,0,'0',2.30769230769230782041e-01,'marks',1,-2.23487273024228882967e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(80,1,'1',8.68852459016393408042e-01,'marks',1,4.39783697243454410608e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(81,1,'1',8.68852459016393408042e-01,'marks',1,4.87547010522418722278e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(82,1,'1',8.68852459016393408042e-01,'marks',1,1.64066422853355042832e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(83,1,'1',8.68852459016393408042e-01,'marks',1,1.46930801312199436209e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(84,0,'0',2.30769230769230782041e-01,'marks',1,-1.67397646028481394964e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(85,1,'1',8.68852459016393408042e-01,'marks',1,4.61320873199933922936e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(86,1,'1',8.68852459016393408042e-01,'marks',1,2.64233113988061707466e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(87,1,'1',8.68852459016393408042e-01,'marks',1,3.79135685312780967848e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(88,0,'0',2.30769230769230782041e-01,'marks',1,-8.38507994747161727877e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(89,0,'0',2.30769230769230782041e-01,'marks',1,-8.50818817102491908865e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(90,1,'1',8.68852459016393408042e-01,'marks',1,2.3326911851034490275e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(91,1,'1',8.68852459016393408042e-01,'marks',1,2.67478737045602488198e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(92,1,'1',8.68852459016393408042e-01,'marks',1,4.52945662693923778441e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(93,1,'1',8.68852459016393408042e-01,'marks',1,1.55691212347344731803e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(94,1,'1',8.68852459016393408042e-01,'marks',1,1.64066422853355042832e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(95,1,'1',8.68852459016393408042e-01,'marks',1,3.84395849192329608356e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(96,0,'0',2.30769230769230782041e-01,'marks',1,-1.39156967883988930134e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(97,1,'1',8.68852459016393408042e-01,'marks',1,3.07340248753645961521e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(98,1,'1',8.68852459016393408042e-01,'marks',1,4.97414456126120119172e-01,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(99,1,'1',8.68852459016393408042e-01,'marks',1,1.29396921713704378398e-02,'2027-01-04 18:27:10');
INSERT INTO "marks_scores" VALUES(100,0,'0',2.30769230769230782041e-01,'marks',1,-2.50937495015653190544e-02,'2027-01-04 18:27:10');
CREATE TABLE net_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, cell INTEGER, scored_at TIMESTAMP /* sqltree_scores_6be95ec7 */, PRIMARY KEY (id));
INSERT INTO "net_scores" VALUES(1,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(2,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(3,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(4,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(5,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(6,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(7,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(8,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(9,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(10,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(11,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(12,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(13,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(14,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(15,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(16,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(17,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(18,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(19,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(20,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(21,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(22,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(23,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(24,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(25,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(26,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(27,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(28,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(29,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(30,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(31,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(32,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(33,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(34,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(35,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(36,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(37,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(38,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(39,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(40,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(41,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(42,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(43,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(44,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(45,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(46,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(47,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(48,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(49,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(50,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(51,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(52,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(53,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(54,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(55,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(56,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(57,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(58,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(59,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(60,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(61,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(62,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(63,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(64,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(65,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(66,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(67,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(68,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(69,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(70,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(71,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(72,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(73,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(74,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(75,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(76,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(77,2,'0',0.0,'net',1,0,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(78,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(79,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(80,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(81,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(82,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(83,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(84,2,'0',0.0,'net',1,8,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(85,5,'1',0.75,'net',1,2,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(86,6,'1',1.0,'net',1,10,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(87,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(88,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(89,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(90,3,'0',0.444444444444,'net',1,9,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(91,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(92,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(93,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(94,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(95,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(96,4,'1',0.7,'net',1,4,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(97,3,'0',0.444444444444,'net',1,1,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(98,6,'1',1.0,'net',1,6,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(99,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
INSERT INTO "net_scores" VALUES(100,6,'1',1.0,'net',1,5,'2027-01-04 18:27:10');
CREATE TABLE numbers_scores (id INTEGER, node_id INTEGER, prediction REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_db710ee3 */, PRIMARY KEY (id));
INSERT INTO "numbers_scores" VALUES(1,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(2,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(3,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(4,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(5,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(6,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(7,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(8,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(9,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(10,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(11,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(12,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(13,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(14,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(15,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(16,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(17,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(18,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(19,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(20,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(21,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(22,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(23,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(24,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(25,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(26,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(27,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(28,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(29,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(30,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(31,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(32,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(33,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(34,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(35,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(36,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(37,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(38,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(39,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(40,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(41,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(42,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(43,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(44,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(45,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(46,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(47,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(48,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(49,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(50,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(51,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(52,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(53,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(54,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(55,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(56,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(57,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(58,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(59,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(60,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(61,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(62,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(63,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(64,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(65,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(66,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(67,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(68,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(69,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(70,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(71,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(72,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(73,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(74,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(75,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(76,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(77,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(78,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(79,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(80,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(81,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(82,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(83,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(84,4,1.31343749999999204192e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(85,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(86,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(87,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(88,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(89,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(90,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(91,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(92,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(93,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(94,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(95,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(96,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(97,6,2.35074074074073768869e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(98,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(99,3,2.15642857142855914887e+00,'numbers',1,0,'2027-01-04 18:27:08');
INSERT INTO "numbers_scores" VALUES(100,7,3.09999999999999742428e+00,'numbers',1,0,'2027-01-04 18:27:08');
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
CREATE TABLE sqltree_alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT sqltree_alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "sqltree_alembic_version" VALUES('0009');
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
INSERT INTO "sqltree_candidates" VALUES('grad',1,1,1,1,3,'exam <= 67',1.0,1.0,0.5,24.0,9.63357008643095859626e-07,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,1,1,3,'exam <= 61',3.71425232270816252366e-01,9.95378438820225697192e-01,2.19734621578099864613e-01,4.66329842058785715153e+01,8.56071075692908581289e-12,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,1,2,4,'quiz <= 61',3.22575722379251306204e-01,9.95378438820225697192e-01,1.93937520128824480991e-01,40.3303839668693,2.14447796956948048721e-10,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,1,3,2,'major is "law"',2.28087687443410791487e-01,9.76500468757823258947e-01,1.30844481190574568607e-01,2.7768353393585446299e+01,9.33638333638669170883e-07,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,2,1,2,'major is "law"',4.60354682343860788229e-01,8.86540892822089809932e-01,2.41029233054280367376e-01,2.87510066526610614801e+01,5.71213194638491672094e-07,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,2,2,4,'quiz <= 28',8.47891421070260248304e-02,6.66578357994920822626e-01,2.86538652870361731928e-02,3.41795665634674961097e+00,6.44907909744141805141e-02,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,2,3,3,'exam <= 48',6.72532793029777808957e-02,9.78070970973496267575e-01,3.61121244615425496249e-02,4.30760998356457580626e+00,3.7942232218473384564e-02,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,5,1,2,'major is "art"',1.57174586447375225217e-01,8.25626526157895557211e-01,0.0313541054281794,1.23428571428571416386e+01,2.08825065341287485071e-03,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,5,2,3,'exam <= 79',7.83532973886804234853e-02,1.0,1.09739368998628128437e-02,4.32,3.76669222286286770051e-02,1);
INSERT INTO "sqltree_candidates" VALUES('classes',1,1,5,3,4,'quiz <= 85 (or missing)',4.54410291882938813246e-02,9.18295834054489445996e-01,0.00548696844993124,1.85553997194950914817e+00,1.7314043518542396316e-01,0);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,1,1,3,'exam <= 61',4.52432487989841258801e-01,9.95378438820225697192e-01,1.59971980676328451309e-01,5.13079907604867315731e+01,7.22123315697282208702e-12,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,1,2,4,'quiz <= 61',0.387389052934368,9.95378438820225697192e-01,1.38168438003220539478e-01,4.2292123072957139131e+01,6.55212479655014233201e-10,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,1,3,2,'major is "law"',3.30391537651001376829e-01,9.76500468757823258947e-01,1.13158908639933830642e-01,3.61194596829156537869e+01,2.73448613533018406243e-07,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,2,1,2,'major is "law"',5.27207740365985055852e-01,8.86540892822089809932e-01,2.39029165541452814913e-01,2.71071428571428540976e+01,1.89116011628887960085e-05,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,2,2,3,'exam <= 44',1.69518671332902826076e-01,9.94538681650011358037e-01,0.0856026645062562,9.74293854293854444392e+00,7.66209930962161687995e-03,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,2,3,4,'quiz <= 47',1.1828648891080245642e-01,0.998635964158572,7.37741307212006480753e-02,7.32860657860657660478e+00,2.56220161993764364294e-02,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,5,1,2,'major is one of "art", "math"',3.04226642604908059652e-01,1.0,1.65294924554183819687e-01,2.03715170278637778275e+01,4.21741873179871831593e-04,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,5,2,3,'exam <= 85',8.58162797954907241582e-02,9.75119064940866198121e-01,4.45543396932285284961e-02,5.83429496200393948868e+00,5.40877538023578907644e-02,1);
INSERT INTO "sqltree_candidates" VALUES('three',1,1,5,3,4,'quiz <= 69',4.56944962664746559544e-02,6.91289869405789292322e-01,2.60568649457537659941e-02,3.65050357612027420728e+00,1.61177056561848386362e-01,0);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,1,1,3,'exam <= 61',5.56955349162683299724e-01,9.95378438820225697192e-01,5.56955349162683299724e-01,5.56955349162683148716e+01,8.46102382112753782176e-14,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,1,2,4,'quiz <= 61',4.78430023427594275364e-01,9.95378438820225697192e-01,4.78430023427594275364e-01,4.57994961124058477244e+01,1.30997233045450914312e-11,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,1,3,2,'major is "law"',3.97962717903668661278e-01,9.76500468757823258947e-01,3.97962717903668661278e-01,3.97962717903668590224e+01,2.28217729620431967292e-09,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,2,1,2,'major is "law"',0.598999212098541,8.86540892822089809932e-01,0.598999212098541,2.75539637565328803252e+01,1.03928053418225592463e-06,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,2,2,3,'exam <= 44',0.34859249697699,9.94538681650011358037e-01,0.34859249697699,1.60352548609415421765e+01,6.21739189598036141913e-05,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,2,3,4,'quiz <= 28',2.10587753917702402706e-01,6.66578357994920822626e-01,2.10587753917702402706e-01,9.68703668021431,1.85572576867905976623e-03,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,5,1,2,'major is one of "art", "math"',5.11299418440847142086e-01,1.0,5.11299418440847142086e-01,2.76101685958057458942e+01,1.01048080290531297356e-06,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,5,2,3,'exam <= 83',2.47303900103115426034e-01,9.91076059838221667952e-01,2.47303900103115426034e-01,1.33544106055682334501e+01,2.57815556677535120434e-04,1);
INSERT INTO "sqltree_candidates" VALUES('numbers',1,1,5,3,4,'quiz <= 85 (or missing)',1.39616235181328152137e-01,9.18295834054489445996e-01,1.39616235181328152137e-01,6.73089441014748324221e+00,0.00947570743608956,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,1,1,3,'exam <= 61',0.301641820945523,9.9883574981192846387e-01,1.81233904176745785896e-01,3.02502391306482287802e+01,3.79744427124043875017e-08,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,1,2,2,'major is "law"',2.79492955321489933151e-01,9.75456515120937450724e-01,1.5566458997087062599e-01,2.61531826562940672431e+01,2.09367151353805085504e-06,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,1,3,4,'quiz <= 61',2.59422967392031855737e-01,0.995581554733942,1.59481945780504674736e-01,2.45680541248358892398e+01,7.17311030510664186018e-07,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,2,1,2,'major is "law"',5.72659541217557577219e-01,9.06097738104765126898e-01,3.10998752612292816976e-01,2.70616513074695674845e+01,1.32934309173663602651e-06,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,2,2,4,'quiz <= 28',9.48856146713721315677e-02,6.41428046272627394586e-01,0.0359852551092843,3.30538818589613514475e+00,6.90530285121648407242e-02,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,2,3,3,'exam <= 48',4.70318761236036275708e-02,9.86504960097565941623e-01,0.0276131166022604,2.40361002974892024042e+00,1.21055605538286953359e-01,0);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,5,1,2,'major is "art"',2.02916759433196980388e-01,8.26991641452400894074e-01,4.97172235441867282901e-02,1.23927192848960050493e+01,2.03683195298473606119e-03,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,5,2,3,'exam <= 79',0.0933704994525377,9.98282846230061582382e-01,1.58566560140929180278e-02,4.07938314521476641516e+00,0.0434095035858874,1);
INSERT INTO "sqltree_candidates" VALUES('weighted',1,1,5,3,4,'quiz <= 85 (or missing)',0.0572309603671969,9.141770436147911294e-01,8.58255367476090658129e-03,2.36489202509242879557e+00,1.2409249903475494392e-01,0);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,1,1,3,'exam <= 61',0.527513912698053,9.9883574981192846387e-01,0.527513912698053,4.13243006422805052562e+01,1.28955751656254178348e-10,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,1,2,4,'quiz <= 65',4.92507763134452547504e-01,9.99842008327784692589e-01,4.92507763134452547504e-01,3.61990935764745103142e+01,1.78153399139443661199e-09,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,1,3,2,'major is "law"',0.383243824187333,9.75456515120937450724e-01,0.383243824187333,30.2711344494966,2.67120164696282455388e-07,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,2,1,2,'major is "law"',5.98202530395622211756e-01,0.906097738104765,5.98202530395622211756e-01,2.17511398609735344682e+01,1.89147232640838190344e-05,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,2,2,3,'exam <= 48',3.44312866568771747122e-01,9.86504960097565719578e-01,3.44312866568771747122e-01,1.26818521194306725878e+01,3.69221659131284038989e-04,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,2,3,4,'quiz <= 28',2.79589231770879353966e-01,6.41428046272627394586e-01,2.79589231770879353966e-01,1.07947781433622242981e+01,1.01786811113093746648e-03,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,5,1,2,'major is one of "art", "math"',4.87706721565882517221e-01,9.9957083934732382513e-01,4.87706721565882517221e-01,2.03679689781399133599e+01,3.77704129103160861358e-05,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,5,2,3,'exam <= 83',2.01198717156554740537e-01,9.93123177019224367967e-01,2.01198717156554740537e-01,8.4087031565691,3.73428946407730307302e-03,1);
INSERT INTO "sqltree_candidates" VALUES('weighted_numbers',1,1,5,3,4,'quiz <= 85 (or missing)',1.20542503043585547128e-01,9.141770436147911294e-01,1.20542503043585547128e-01,5.30333530612451120589e+00,2.12846302811513024555e-02,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,1,1,3,'exam <= 61',3.79250784934134943515e-01,9.98991680491178479783e-01,2.28304037535267290159e-01,1.01251611206196542977e+02,8.10107952110780631365e-24,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,1,2,4,'quiz <= 61',3.12048482558631656846e-01,9.98991680491178479783e-01,1.91960643964761756841e-01,8.30471979236758386412e+01,8.01174249114756099367e-20,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,1,3,2,'major is "law"',2.60624652730749306606e-01,9.72033486847968197785e-01,1.524042829220383366e-01,6.75904787632049135464e+01,2.10336199233541e-15,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,2,1,2,'major is "law"',4.19331991260207426197e-01,8.44099171796771741149e-01,2.20150546032344518465e-01,6.16831912087912073152e+01,4.03334355214496077628e-14,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,2,2,4,'quiz <= 28',0.0831986177431921,6.89750175058518433246e-01,2.66507771927698700054e-02,7.46718559218559185808e+00,6.28337021253000567455e-03,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,2,3,3,'exam <= 48',5.57388838797893623744e-02,9.88478322792592067891e-01,2.83050355929271857391e-02,7.93068631496217690823e+00,4.86033580737137670124e-03,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,5,1,2,'major is "art"',1.63244921367537931811e-01,8.54466918485403237326e-01,3.3931053983364267701e-02,2.52751423149905072315e+01,3.24767514534137438728e-06,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,5,2,3,'exam <= 79',9.45882467803850629506e-02,9.97129332515102939638e-01,1.49182446479743102685e-02,1.11125565610859720064e+01,8.57452143607556702825e-04,1);
INSERT INTO "sqltree_candidates" VALUES('counted',1,1,5,3,4,'quiz <= 85 (or missing)',5.33946969406992461015e-02,9.35269139868357912703e-01,0.0071219868517165,4.73112560054907316242e+00,2.96214938670127901632e-02,1);
INSERT INTO "sqltree_candidates" VALUES('estimates',1,1,1,1,3,'exam <= 60',0.339830345545941,9.92774453987807392607e-01,2.04290909090909078571e-01,43.3554560889026,4.56461686587452074824e-11,1);
INSERT INTO "sqltree_candidates" VALUES('estimates',1,1,1,2,2,'major is "law"',2.28087687443410791487e-01,9.76500468757823258947e-01,1.30844481190574568607e-01,2.7768353393585446299e+01,9.33638333638669170883e-07,1);
INSERT INTO "sqltree_candidates" VALUES('estimates',1,1,2,1,2,'major is "law"',4.61802934044049429029e-01,8.94451884534127938941e-01,2.43338453661034459507e-01,2.79977482195224141041e+01,8.32465456404421303478e-07,1);
INSERT INTO "sqltree_candidates" VALUES('estimates',1,1,2,2,3,'exam <= 46',7.39534119276978874069e-02,9.99643749677855741886e-01,3.88054457619676496094e-02,4.4648311174991013317e+00,3.45995098133952821983e-02,1);
INSERT INTO "sqltree_candidates" VALUES('estimates',1,1,5,1,2,'major is "art"',1.89052668543017055036e-01,8.45350936622436321954e-01,4.40771349862260075624e-02,1.46666666666666678509e+01,6.53391979867380071761e-04,1);
INSERT INTO "sqltree_candidates" VALUES('estimates',1,1,5,2,3,'exam <= 80',8.49393023860482154763e-02,9.94030211476956582217e-01,1.37741046831958424689e-02,4.58333333333333303727e+00,3.22843539107668317522e-02,1);
INSERT INTO "sqltree_candidates" VALUES('card',1,1,1,1,3,'exam <= 60',0.339830345545941,9.92774453987807392607e-01,2.04290909090909078571e-01,43.3554560889026,2.41924693891349610642e-09,1);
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
INSERT INTO "sqltree_classes" VALUES('popularity',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('popularity',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('classes',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('classes',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('three',1,0,'high');
INSERT INTO "sqltree_classes" VALUES('three',1,1,'low');
INSERT INTO "sqltree_classes" VALUES('three',1,2,'middle');
INSERT INTO "sqltree_classes" VALUES('numbers',1,0,'any number');
INSERT INTO "sqltree_classes" VALUES('weighted',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('weighted',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('weighted_numbers',1,0,'any number');
INSERT INTO "sqltree_classes" VALUES('counted',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('counted',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('estimates',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('estimates',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('card',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('card',1,1,'1');
INSERT INTO "sqltree_classes" VALUES('net',1,0,'0');
INSERT INTO "sqltree_classes" VALUES('net',1,1,'1');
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
INSERT INTO "sqltree_columns" VALUES('grad',1,2,'major','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',1,3,'exam','integer','INTEGER',0,'ordered','likely leak: it nearly gives the target away; consider --exclude','',0);
INSERT INTO "sqltree_columns" VALUES('grad',1,4,'quiz','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('grad',1,5,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,1,'rise','integer','integer',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,2,'ratio_1','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,3,'ratio_2','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,4,'score_1','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,5,'score_2','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('popularity',1,6,'score_3','decimal','decimal(24,4)',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,4,'quiz','integer','INTEGER',0,'ordered','','',5);
INSERT INTO "sqltree_columns" VALUES('classes',1,5,'weight','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,7,'gpa','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('classes',1,9,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,4,'quiz','integer','INTEGER',0,'ordered','','',5);
INSERT INTO "sqltree_columns" VALUES('three',1,5,'weight','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,7,'gpa','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,8,'standing','text','TEXT',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('three',1,9,'passed','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,4,'quiz','integer','INTEGER',0,'ordered','','',5);
INSERT INTO "sqltree_columns" VALUES('numbers',1,5,'weight','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,7,'gpa','float','REAL',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('numbers',1,9,'passed','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,4,'quiz','integer','INTEGER',0,'ordered','','',5);
INSERT INTO "sqltree_columns" VALUES('weighted',1,5,'weight','float','REAL',0,'left out','weighs the rows','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,7,'gpa','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted',1,9,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,4,'quiz','integer','INTEGER',0,'ordered','','',5);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,5,'weight','float','REAL',0,'left out','weighs the rows','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,7,'gpa','float','REAL',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('weighted_numbers',1,9,'passed','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,4,'quiz','integer','INTEGER',0,'ordered','','',10);
INSERT INTO "sqltree_columns" VALUES('counted',1,5,'weight','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,6,'copies','integer','INTEGER',0,'left out','weighs the rows','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,7,'gpa','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('counted',1,9,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,4,'quiz','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,5,'weight','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,7,'gpa','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('estimates',1,9,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,4,'quiz','integer','INTEGER',0,'ordered','','',5);
INSERT INTO "sqltree_columns" VALUES('card',1,5,'weight','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,7,'gpa','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,9,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('card',1,10,'points','integer','INTEGER',0,'total','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,1,'id','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,2,'major','text','TEXT',0,'categorical','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,4,'quiz','integer','INTEGER',0,'ordered','','',5);
INSERT INTO "sqltree_columns" VALUES('net',1,5,'weight','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,6,'copies','integer','INTEGER',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,7,'gpa','float','REAL',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,8,'standing','text','TEXT',0,'left out','not in --features','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,9,'passed','integer','INTEGER',0,'target','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,10,'field level','integer','INTEGER',0,'total','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,11,'marks score','integer','INTEGER',0,'total','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,12,'marks answers','integer','INTEGER',0,'total','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,13,'marks level','integer','INTEGER',0,'total','','',0);
INSERT INTO "sqltree_columns" VALUES('net',1,14,'cell','integer','INTEGER',0,'total','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,1,'id','integer','INTEGER',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,2,'major','text','TEXT',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,3,'exam','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,4,'quiz','integer','INTEGER',0,'ordered','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,5,'weight','float','REAL',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,6,'copies','integer','INTEGER',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,7,'gpa','float','REAL',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,8,'standing','text','TEXT',0,'left out','','',0);
INSERT INTO "sqltree_columns" VALUES('marks',1,9,'passed','integer','INTEGER',0,'target','','',0);
CREATE TABLE sqltree_facts (table_key VARCHAR(64), table_name TEXT, facts TEXT, PRIMARY KEY (table_key));
INSERT INTO "sqltree_facts" VALUES('16accdf4ccc09faa5795285f06e167024b4b8c61ed48f7deb0a9b82ef4d6ec9c','cohort','{"description": "fall entrants", "codebook": {"cohort_year": {"label": "Entry year", "question": "", "answers": {}, "order": [], "categorical": false}, "terms_observed": {"label": "Terms since entry", "question": "", "answers": {}, "order": [], "categorical": false}, "graduated": {"label": "Graduation", "question": "", "answers": {"0": "did not graduate within 6 years", "1": "graduated within 6 years"}, "order": [], "categorical": false}}, "key": ["id"], "audit": [], "outcome": "graduated", "institution": null, "year": "cohort_year", "cohorts": [[null, 1995, 24, ""]]}');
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
INSERT INTO "sqltree_figures" VALUES('popularity',1,9,'right by min_split','2',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,10,'right by min_split','5',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,11,'right by min_split','10',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,12,'right by min_split','20',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,13,'right by min_split','40',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,14,'right by min_split','80',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,15,'right by min_split','160',4.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,16,'counts','blank_rows',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,17,'counts','new',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,18,'counts','panel',8.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,19,'counts','repeated_keys',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,20,'counts','tied_scores',2.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,21,'counts','with_gaps',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,22,'counts','skipped_groups',0.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,23,'single rule right','1',3.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,24,'single rule right','overall',3.0);
INSERT INTO "sqltree_figures" VALUES('popularity',1,25,'single rule auc','1',0.46875);
INSERT INTO "sqltree_figures" VALUES('popularity',1,26,'single rule auc','overall',0.46875);
INSERT INTO "sqltree_figures" VALUES('marks',1,1,'failed','-0.55',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,2,'failed','-0.5',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,3,'failed','-0.45',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,4,'failed','-0.4',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,5,'failed','-0.35',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,6,'failed','-0.3',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,7,'failed','-0.25',5.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,8,'failed','-0.2',8.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,9,'failed','-0.15',7.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,10,'failed','-0.1',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,11,'failed','-0.05',6.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,12,'failed','0.0',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,13,'failed','0.05',2.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,14,'failed','0.1',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,15,'failed','0.15',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,16,'failed','0.2',1.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,17,'failed','0.25',1.0);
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
INSERT INTO "sqltree_figures" VALUES('marks',1,29,'passed','-0.25',2.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,30,'passed','-0.2',0.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,31,'passed','-0.15',2.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,32,'passed','-0.1',2.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,33,'passed','-0.05',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,34,'passed','0.0',3.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,35,'passed','0.05',4.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,36,'passed','0.1',5.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,37,'passed','0.15',7.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,38,'passed','0.2',4.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,39,'passed','0.25',5.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,40,'passed','0.3',4.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,41,'passed','0.35',7.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,42,'passed','0.4',5.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,43,'passed','0.45',7.0);
INSERT INTO "sqltree_figures" VALUES('marks',1,44,'passed','0.5',2.0);
CREATE TABLE sqltree_imports (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	imported_at DATETIME NOT NULL, 
	PRIMARY KEY (model, version), 
	CONSTRAINT sqltree_imports_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_item_forecasts (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	forecast_id INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	item TEXT NOT NULL, 
	rose BOOLEAN, 
	PRIMARY KEY (model, version, forecast_id), 
	CONSTRAINT sqltree_item_forecasts_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,1,1,1,'College A',1);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,2,1,1,'College B',0);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,3,1,1,'College C',0);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,4,1,1,'College D',1);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,5,1,1,'College E',0);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,6,1,1,'College F',1);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,7,1,1,'College G',0);
INSERT INTO "sqltree_item_forecasts" VALUES('popularity',1,8,1,1,'College H',1);
CREATE TABLE sqltree_loads (table_key VARCHAR(64), digest VARCHAR(64), table_name TEXT, file_name TEXT, loaded_at TIMESTAMP, file_rows BIGINT, table_rows BIGINT, provisional_columns TEXT, PRIMARY KEY (table_key, digest));
INSERT INTO "sqltree_loads" VALUES('264c8c381bf16c982a4e59b0dd4c6f7808c51a05f64c35db42cc78a2a72875bb','d0c81f0ff26f321bf3498072ad7f99af0c64a86a9461cbd6cb48fedf658fcf2c','student','student.csv','2027-01-04 18:27:07',24,24,'major	#cea77f5d	#1b2fe48f	#1d9c8f45	#02607b8d	#ebb4590a	#');
INSERT INTO "sqltree_loads" VALUES('599f7703547e9c8e980f44d7d192d978b9e70386af1812b2042beeaf4ba03dfb','e945654fa8b672c779fd601f3007bf2ff8fe675457e49a89b05669bf4ee46855','term','term.csv','2027-01-04 18:27:07',25,25,'#cea77f5d	#23da9df1	#');
INSERT INTO "sqltree_loads" VALUES('b308a7f43bba8e7a366b727432ab89f76b3608937163b6b4e517ac9d3a5f0b3e','79d788f95fe33280e3ee9730008031c31031bcb203eebce5ba3949f605ad6661','degree','degree.csv','2027-01-04 18:27:07',12,12,'#cea77f5d	#23da9df1	#');
INSERT INTO "sqltree_loads" VALUES('57777d28b11a44a474e1c1dbc080e10f43587ad7b4745184474cf3c75c9e471f','2571f4fa0b6008b7cac51a83b5588a66eadd0810596894f1512cbc9c2fa36bbc','passing','lines.csv','2027-01-04 18:27:07',40,40,'college	#f5017411	#36d3c54e	#71b2f3b9	#');
INSERT INTO "sqltree_loads" VALUES('10ffb1a844318e53985ecc0992cb4d1a937e64819308995b1c071fa0dca661f6','23edcc0ca9342fe3b66d008cad82a48aad11295dd166975de53db97938c5f0f0','freshman','freshman.csv','2027-01-04 18:27:07',100,100,'major	standing	#cea77f5d	#1b2fe48f	#1d9c8f45	#02607b8d	#c9c83e59	#f8e72d0a	#d050aee6	#9cba4871	#ebb4590a	#');
CREATE TABLE sqltree_names (
	model VARCHAR(100) NOT NULL, 
	current_version INTEGER, 
	last_version INTEGER NOT NULL, 
	PRIMARY KEY (model)
);
INSERT INTO "sqltree_names" VALUES('grad',1,1);
INSERT INTO "sqltree_names" VALUES('popularity',1,1);
INSERT INTO "sqltree_names" VALUES('classes',1,1);
INSERT INTO "sqltree_names" VALUES('three',1,1);
INSERT INTO "sqltree_names" VALUES('numbers',1,1);
INSERT INTO "sqltree_names" VALUES('weighted',1,1);
INSERT INTO "sqltree_names" VALUES('weighted_numbers',1,1);
INSERT INTO "sqltree_names" VALUES('counted',1,1);
INSERT INTO "sqltree_names" VALUES('estimates',1,1);
INSERT INTO "sqltree_names" VALUES('card',1,1);
INSERT INTO "sqltree_names" VALUES('net',1,1);
INSERT INTO "sqltree_names" VALUES('marks',1,1);
CREATE TABLE sqltree_network_arrows (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	cause TEXT NOT NULL, 
	effect TEXT NOT NULL, 
	verdict VARCHAR(40) NOT NULL, 
	strength DOUBLE, 
	p_value DOUBLE, 
	correlation DOUBLE, 
	PRIMARY KEY (model, version, place), 
	CONSTRAINT sqltree_network_arrows_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_network_arrows" VALUES('net',1,1,'field','marks','unsupported',6.22457202360291311782e-02,3.57376611642225228138e-01,1.44842439691920593647e-01);
INSERT INTO "sqltree_network_arrows" VALUES('net',1,2,'field','passed','strong',6.1742056922530264007e-01,6.42510132163377094488e-07,1.24994965774492927668e-01);
INSERT INTO "sqltree_network_arrows" VALUES('net',1,3,'marks','passed','strong',6.77311157530315233188e-01,2.29350284005421596687e-08,0.636422675907181);
CREATE TABLE sqltree_network_constructs (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	total TEXT, 
	rule_sql TEXT, 
	rows_missing BIGINT NOT NULL, 
	PRIMARY KEY (model, version, place), 
	CONSTRAINT sqltree_network_constructs_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_network_constructs" VALUES('net',1,1,'field','field level','(CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END)',0);
INSERT INTO "sqltree_network_constructs" VALUES('net',1,2,'marks','marks level','(CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END)',0);
INSERT INTO "sqltree_network_constructs" VALUES('net',1,3,'passed',NULL,NULL,0);
CREATE TABLE sqltree_network_counts (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	construct TEXT NOT NULL, 
	n DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, place), 
	CONSTRAINT sqltree_network_counts_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_network_counts" VALUES('net',1,1,'field',32.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,2,'field',41.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,3,'field',27.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,4,'marks',15.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,5,'marks',9.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,6,'marks',8.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,7,'marks',10.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,8,'marks',17.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,9,'marks',14.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,10,'marks',8.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,11,'marks',9.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,12,'marks',10.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,13,'passed',15.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,14,'passed',0.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,15,'passed',5.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,16,'passed',4.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,17,'passed',2.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,18,'passed',6.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,19,'passed',3.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,20,'passed',7.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,21,'passed',0.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,22,'passed',17.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,23,'passed',0.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,24,'passed',14.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,25,'passed',8.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,26,'passed',0.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,27,'passed',5.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,28,'passed',4.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,29,'passed',0.0);
INSERT INTO "sqltree_network_counts" VALUES('net',1,30,'passed',10.0);
CREATE TABLE sqltree_network_items (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	construct TEXT NOT NULL, 
	column_name TEXT NOT NULL, 
	is_reversed BOOLEAN NOT NULL, 
	correlation DOUBLE, 
	PRIMARY KEY (model, version, place), 
	CONSTRAINT sqltree_network_items_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_network_items" VALUES('net',1,1,'field','major',0,NULL);
INSERT INTO "sqltree_network_items" VALUES('net',1,2,'marks','exam',0,0.838195165);
INSERT INTO "sqltree_network_items" VALUES('net',1,3,'marks','quiz',0,0.838195165);
CREATE TABLE sqltree_network_levels (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	construct TEXT NOT NULL, 
	label TEXT NOT NULL, 
	n BIGINT NOT NULL, 
	PRIMARY KEY (model, version, place), 
	CONSTRAINT sqltree_network_levels_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_network_levels" VALUES('net',1,1,'field','art',32);
INSERT INTO "sqltree_network_levels" VALUES('net',1,2,'field','law',41);
INSERT INTO "sqltree_network_levels" VALUES('net',1,3,'field','math',27);
INSERT INTO "sqltree_network_levels" VALUES('net',1,4,'marks','low',33);
INSERT INTO "sqltree_network_levels" VALUES('net',1,5,'marks','middle',35);
INSERT INTO "sqltree_network_levels" VALUES('net',1,6,'marks','high',32);
INSERT INTO "sqltree_network_levels" VALUES('net',1,7,'passed','0',38);
INSERT INTO "sqltree_network_levels" VALUES('net',1,8,'passed','1',62);
CREATE TABLE sqltree_network_parents (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	construct TEXT NOT NULL, 
	parent TEXT NOT NULL, 
	PRIMARY KEY (model, version, place), 
	CONSTRAINT sqltree_network_parents_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_network_parents" VALUES('net',1,1,'marks','field');
INSERT INTO "sqltree_network_parents" VALUES('net',1,2,'passed','field');
INSERT INTO "sqltree_network_parents" VALUES('net',1,3,'passed','marks');
CREATE TABLE sqltree_network_theories (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	log_likelihood DOUBLE NOT NULL, 
	parameters BIGINT NOT NULL, 
	PRIMARY KEY (model, version, place), 
	CONSTRAINT sqltree_network_theories_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_network_theories" VALUES('net',1,1,'theory.toml',-2.38884659756147669888e+02,17);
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
INSERT INTO "sqltree_node_counts" VALUES('popularity',1,1,1,0,4);
INSERT INTO "sqltree_node_counts" VALUES('popularity',1,1,1,1,4);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,1,0,38);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,1,1,62);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,2,0,34);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,2,1,12);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,3,0,3);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,3,1,11);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,4,0,31);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,4,1,1);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,5,0,4);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,5,1,50);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,6,0,4);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,6,1,10);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,7,0,0);
INSERT INTO "sqltree_node_counts" VALUES('classes',1,1,7,1,40);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,1,0,36);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,1,1,27);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,1,2,37);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,2,0,2);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,2,1,26);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,2,2,18);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,3,0,2);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,3,1,0);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,3,2,12);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,4,0,0);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,4,1,26);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,4,2,6);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,5,0,34);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,5,1,1);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,5,2,19);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,6,0,9);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,6,1,1);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,6,2,17);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,7,0,25);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,7,1,0);
INSERT INTO "sqltree_node_counts" VALUES('three',1,1,7,2,2);
INSERT INTO "sqltree_node_counts" VALUES('numbers',1,1,1,0,100);
INSERT INTO "sqltree_node_counts" VALUES('numbers',1,1,2,0,46);
INSERT INTO "sqltree_node_counts" VALUES('numbers',1,1,3,0,14);
INSERT INTO "sqltree_node_counts" VALUES('numbers',1,1,4,0,32);
INSERT INTO "sqltree_node_counts" VALUES('numbers',1,1,5,0,54);
INSERT INTO "sqltree_node_counts" VALUES('numbers',1,1,6,0,27);
INSERT INTO "sqltree_node_counts" VALUES('numbers',1,1,7,0,27);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,1,0,38);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,1,1,62);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,2,0,34);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,2,1,12);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,3,0,3);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,3,1,11);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,4,0,31);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,4,1,1);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,5,0,4);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,5,1,50);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,6,0,4);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,6,1,10);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,7,0,0);
INSERT INTO "sqltree_node_counts" VALUES('weighted',1,1,7,1,40);
INSERT INTO "sqltree_node_counts" VALUES('weighted_numbers',1,1,1,0,100);
INSERT INTO "sqltree_node_counts" VALUES('weighted_numbers',1,1,2,0,46);
INSERT INTO "sqltree_node_counts" VALUES('weighted_numbers',1,1,3,0,14);
INSERT INTO "sqltree_node_counts" VALUES('weighted_numbers',1,1,4,0,32);
INSERT INTO "sqltree_node_counts" VALUES('weighted_numbers',1,1,5,0,54);
INSERT INTO "sqltree_node_counts" VALUES('weighted_numbers',1,1,6,0,27);
INSERT INTO "sqltree_node_counts" VALUES('weighted_numbers',1,1,7,0,27);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,1,0,87);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,1,1,127);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,2,0,78);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,2,1,25);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,3,0,6);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,3,1,22);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,4,0,72);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,4,1,3);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,5,0,9);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,5,1,102);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,6,0,9);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,6,1,22);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,7,0,0);
INSERT INTO "sqltree_node_counts" VALUES('counted',1,1,7,1,80);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,1,0,38);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,1,1,62);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,2,0,33);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,2,1,12);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,3,0,3);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,3,1,11);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,4,0,30);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,4,1,1);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,5,0,5);
INSERT INTO "sqltree_node_counts" VALUES('estimates',1,1,5,1,50);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,1,0,38);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,1,1,62);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,2,0,30);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,2,1,1);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,3,0,5);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,3,1,11);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,4,0,3);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,4,1,23);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,5,0,0);
INSERT INTO "sqltree_node_counts" VALUES('card',1,1,5,1,27);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,1,0,38);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,1,1,62);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,2,0,23);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,2,1,0);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,3,0,10);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,3,1,8);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,4,0,3);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,4,1,7);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,5,0,2);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,5,1,6);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,6,0,0);
INSERT INTO "sqltree_node_counts" VALUES('net',1,1,6,1,41);
CREATE TABLE sqltree_node_estimates (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	estimate DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, tree_id, node_id, class_id), 
	CONSTRAINT sqltree_node_estimates_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,1,0,0.38);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,1,1,0.62);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,2,0,5.56666666666666642981e-01);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,2,1,4.43333333333333357018e-01);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,3,0,3.95582922824302130049e-01);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,3,1,6.04417077175697814439e-01);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,4,0,6.29414163885799071707e-01);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,4,1,0.370585836114201);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,5,0,2.35454545454545471905e-01);
INSERT INTO "sqltree_node_estimates" VALUES('estimates',1,1,5,1,7.64545454545454528094e-01);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,1,0,0.38);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,1,1,0.62);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,2,0,0.927352250006);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,2,1,0.072647749994);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,3,0,0.423544758947);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,3,1,0.576455241053);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,4,0,0.080022012676);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,4,1,0.919977987324);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,5,0,0.014621917669);
INSERT INTO "sqltree_node_estimates" VALUES('card',1,1,5,1,0.985378082331);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,1,0,0.38);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,1,1,0.62);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,2,0,1.0);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,2,1,0.0);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,3,0,0.555555555556);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,3,1,0.444444444444);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,4,0,0.3);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,4,1,0.7);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,5,0,0.25);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,5,1,0.75);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,6,0,0.0);
INSERT INTO "sqltree_node_estimates" VALUES('net',1,1,6,1,1.0);
CREATE TABLE sqltree_node_missing (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	n BIGINT NOT NULL, 
	PRIMARY KEY (model, version, tree_id, node_id, column_id), 
	CONSTRAINT sqltree_node_missing_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
CREATE TABLE sqltree_node_sums (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	weight DOUBLE NOT NULL, 
	squares DOUBLE NOT NULL, 
	mean DOUBLE NOT NULL, 
	spread DOUBLE NOT NULL, 
	error DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, tree_id, node_id, class_id), 
	CONSTRAINT sqltree_node_sums_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_node_sums" VALUES('numbers',1,1,1,0,100.0,100.0,2.19389999999999396607e+00,7.71590428919383786166e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('numbers',1,1,2,0,46.0,46.0,1.56999999999999073629e+00,5.01176875832822554812e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('numbers',1,1,3,0,14.0,14.0,2.15642857142855914887e+00,2.48095809340375839102e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('numbers',1,1,4,0,32.0,32.0,1.31343749999999204192e+00,3.43307527726560424152e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('numbers',1,1,5,0,54.0,54.0,2.72537037037036755648e+00,5.23919392170647313378e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('numbers',1,1,6,0,27.0,27.0,2.35074074074073768869e+00,3.17139132055524131104e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('numbers',1,1,7,0,27.0,27.0,3.09999999999999742428e+00,4.09525470650022593854e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,1,0,3.82663847780126857855e+01,4.93007164918271740833e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,1,1,6.17336152219873142161e+01,7.81302379217714388932e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,2,0,3.34038054968287525517e+01,4.22832980972515883868e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,2,1,1.45877378435517979227e+01,2.02477103996352738582e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,3,0,1.90274841437632136198e+00,1.47499877083435793068e+00,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,3,1,1.35306553911205078581e+01,1.91302870883971252169e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,4,0,3.15010570824524336339e+01,4.08082993264172344538e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,4,1,1.05708245243128962087e+00,1.11742331123815,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,5,0,4.86257928118393234484e+00,7.01741839457558125303e+00,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,5,1,4.7145877378435521619e+01,5.78825275221361650306e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,6,0,4.86257928118393234484e+00,7.01741839457558125303e+00,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,6,1,8.66807610993657462472e+00,1.07719607203357643494e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,7,0,0.0,0.0,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted',1,1,7,1,3.84778012684989434433e+01,4.71105668018003953534e+01,0.0,0.0,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted_numbers',1,1,1,0,100.0,1.27430954413598612967e+02,2.16221987315009700481e+00,7.5512816090623235965e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted_numbers',1,1,2,0,4.79915433403805522525e+01,6.25310084968868693531e+01,1.59127753303964469822e+00,5.16019710357660699173e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted_numbers',1,1,3,0,1.5433403805496828554e+01,2.06052858592314827026e+01,2.17095890410959535543e+00,2.13491293868681153433e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted_numbers',1,1,4,0,3.25581395348837219225e+01,4.19257226376553830942e+01,1.31649350649349905495e+00,3.68916511984682393698e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted_numbers',1,1,5,0,5.20084566596194548555e+01,6.48999459167117436191e+01,2.68906504065039264617e+00,5.21844309707970910316e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted_numbers',1,1,6,0,26.6384778012685,3.45954257159331177726e+01,2.33341269841269305373e+00,3.58387399461375821818e-01,0.0);
INSERT INTO "sqltree_node_sums" VALUES('weighted_numbers',1,1,7,0,2.53699788583509509018e+01,3.03045202007786258486e+01,3.06249999999997735145e+00,3.88752813494691873419e-01,0.0);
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
INSERT INTO "sqltree_nodes" VALUES('grad',1,1,2,1,1,1,'exam <= 67','(exam <= 67 OR exam IS NULL OR TYPEOF(exam) = ''text'')',12,'0',0.0,0.0,2.42494006655240873504e-01,'pure');
INSERT INTO "sqltree_nodes" VALUES('grad',1,1,3,1,1,1,'exam > 67','exam > 67 AND TYPEOF(exam) != ''text''',12,'1',1.0,7.57505993344759209762e-01,1.0,'pure');
INSERT INTO "sqltree_nodes" VALUES('popularity',1,1,1,NULL,0,1,'all rows','1 = 1',8,'1',0.5,2.15216062213877568076e-01,7.84783937786122431923e-01,'min_leaf');
INSERT INTO "sqltree_nodes" VALUES('classes',1,1,1,NULL,0,0,'all rows','1 = 1',100,'1',0.62,5.2209755295511073303e-01,7.09024007475212658668e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('classes',1,1,2,1,1,0,'exam <= 61','exam <= 61',46,'0',2.60869565217391297107e-01,0.156008864456426,4.02591535280155898846e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('classes',1,1,3,2,2,1,'exam <= 61 AND major is "law"','exam <= 61 AND LOWER(TRIM(major)) = ''law''',14,'1',7.85714285714285698425e-01,0.524107694133997,9.24286132873068266846e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('classes',1,1,4,2,2,1,'exam <= 61 AND major is not "law"','exam <= 61 AND (LOWER(TRIM(major)) != ''law'' OR major IS NULL)',32,'0',0.03125,5.53786016400312219865e-03,1.5744263820012557864e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('classes',1,1,5,1,1,0,'exam > 61','(exam > 61 OR exam IS NULL)',54,'1',9.25925925925925930037e-01,8.2445884161400051493e-01,9.70818472234495133399e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('classes',1,1,6,5,2,1,'exam > 61 AND major is "art"','(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major)) = ''art''',14,'1',7.14285714285714301574e-01,4.53509156701068061323e-01,8.82786213554230814182e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('classes',1,1,7,5,2,1,'exam > 61 AND major is not "art"','(exam > 61 OR exam IS NULL) AND (LOWER(TRIM(major)) != ''art'' OR major IS NULL)',40,'1',1.0,9.12378398802713541648e-01,1.0,'pure');
INSERT INTO "sqltree_nodes" VALUES('three',1,1,1,NULL,0,0,'all rows','1 = 1',100,'middle',0.37,2.81823605343245298104e-01,4.67794704190570842516e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('three',1,1,2,1,1,0,'exam <= 61','exam <= 61',46,'low',5.65217391304347782643e-01,4.22474336942949890705e-01,6.97907372219800481438e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('three',1,1,3,2,2,1,'exam <= 61 AND major is "law"','exam <= 61 AND LOWER(TRIM(major)) = ''law''',14,'middle',8.57142857142857095276e-01,6.0058620503029647164e-01,9.5990607872853506155e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('three',1,1,4,2,2,1,'exam <= 61 AND major is not "law"','exam <= 61 AND (LOWER(TRIM(major)) != ''law'' OR major IS NULL)',32,'low',0.8125,6.46908447986240364713e-01,9.11104553104340464386e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('three',1,1,5,1,1,0,'exam > 61','(exam > 61 OR exam IS NULL)',54,'high',6.29629629629629650189e-01,4.96274673522666631697e-01,7.45766248083397309542e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('three',1,1,6,5,2,1,'exam > 61 AND major is one of "art", "math"','(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major)) IN (''art'', ''math'')',27,'middle',6.29629629629629650189e-01,4.42292344121023917047e-01,0.784674870390344,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('three',1,1,7,5,2,1,'exam > 61 AND major is "law" (or unseen)','(exam > 61 OR exam IS NULL) AND ((LOWER(TRIM(major)) NOT IN (''art'', ''math'')) OR major IS NULL)',27,'high',9.25925925925925930037e-01,7.66304073169768562578e-01,9.794453459390113359e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('numbers',1,1,1,NULL,0,0,'all rows','1 = 1',100,'2.193899999999994',2.19389999999999396607e+00,2.04002842819444785149e+00,2.34777157180554,NULL);
INSERT INTO "sqltree_nodes" VALUES('numbers',1,1,2,1,1,0,'exam <= 61','exam <= 61',46,'1.5699999999999907',1.56999999999999073629e+00,1.41952424610210514721e+00,1.72047575389787632538e+00,NULL);
INSERT INTO "sqltree_nodes" VALUES('numbers',1,1,3,2,2,1,'exam <= 61 AND major is "law"','exam <= 61 AND LOWER(TRIM(major)) = ''law''',14,'2.156428571428559',2.15642857142855914887e+00,2.00777490674596670316e+00,2.30508223611115159457e+00,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('numbers',1,1,4,2,2,1,'exam <= 61 AND major is not "law"','exam <= 61 AND (LOWER(TRIM(major)) != ''law'' OR major IS NULL)',32,'1.313437499999992',1.31343749999999204192e+00,1.18768140232427521496e+00,1.43919359767570886887e+00,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('numbers',1,1,5,1,1,0,'exam > 61','(exam > 61 OR exam IS NULL)',54,'2.7253703703703676',2.72537037037036755648e+00,2.58102512851310450514e+00,2.86971561222763060783e+00,NULL);
INSERT INTO "sqltree_nodes" VALUES('numbers',1,1,6,5,2,1,'exam > 61 AND major is one of "art", "math"','(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major)) IN (''art'', ''math'')',27,'2.3507407407407377',2.35074074074073768869e+00,2.22289482441349139918e+00,2.4785866570679839782e+00,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('numbers',1,1,7,5,2,1,'exam > 61 AND major is "law" (or unseen)','(exam > 61 OR exam IS NULL) AND ((LOWER(TRIM(major)) NOT IN (''art'', ''math'')) OR major IS NULL)',27,'3.0999999999999974',3.09999999999999742428e+00,2.93491107289328967411e+00,3.26508892710670517445e+00,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('weighted',1,1,1,NULL,0,0,'all rows','1 = 1',100,'1',6.17336152219873146584e-01,5.06720565039179837718e-01,7.17000146061595455826e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('weighted',1,1,2,1,1,0,'exam <= 61','exam <= 61',46,'0',3.03964757709251076622e-01,1.79915384528999688917e-01,4.65043076788476450467e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('weighted',1,1,3,2,2,1,'exam <= 61 AND major is "law"','exam <= 61 AND LOWER(TRIM(major)) = ''law''',14,'1',8.76712328767123350026e-01,0.593570187526129,9.71929738108128660201e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('weighted',1,1,4,2,2,1,'exam <= 61 AND major is not "law"','exam <= 61 AND (LOWER(TRIM(major)) != ''law'' OR major IS NULL)',32,'0',3.24675324675324644685e-02,4.99312983280719713263e-03,1.83272695522349787777e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('weighted',1,1,5,1,1,0,'exam > 61','(exam > 61 OR exam IS NULL)',54,'1',9.06504065040650397477e-01,7.80932241489156298008e-01,9.63464378681281208294e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('weighted',1,1,6,5,2,1,'exam > 61 AND major is "art"','(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major)) = ''art''',14,'1',0.640625,3.49344078724795226165e-01,8.55459539995445661375e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('weighted',1,1,7,5,2,1,'exam > 61 AND major is not "art"','(exam > 61 OR exam IS NULL) AND (LOWER(TRIM(major)) != ''art'' OR major IS NULL)',40,'1',1.0,8.9107931157518627252e-01,1.0,'pure');
INSERT INTO "sqltree_nodes" VALUES('weighted_numbers',1,1,1,NULL,0,0,'all rows','1 = 1',100,'2.162219873150097',2.16221987315009700481e+00,1.99140432376814047188e+00,2.33303542253205353773e+00,NULL);
INSERT INTO "sqltree_nodes" VALUES('weighted_numbers',1,1,2,1,1,0,'exam <= 61','exam <= 61',46,'1.5912775330396447',1.59127753303964469822e+00,1.41641982904498631157e+00,1.76613523703430308486e+00,NULL);
INSERT INTO "sqltree_nodes" VALUES('weighted_numbers',1,1,3,2,2,1,'exam <= 61 AND major is "law"','exam <= 61 AND LOWER(TRIM(major)) = ''law''',14,'2.1709589041095954',2.17095890410959535543e+00,2.02561840302643858535e+00,2.31629940519275212551e+00,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('weighted_numbers',1,1,4,2,2,1,'exam <= 61 AND major is not "law"','exam <= 61 AND (LOWER(TRIM(major)) != ''law'' OR major IS NULL)',32,'1.316493506493499',1.31649350649349905495e+00,1.16207769978155739387e+00,1.47090931320544071603e+00,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('weighted_numbers',1,1,5,1,1,0,'exam > 61','(exam > 61 OR exam IS NULL)',54,'2.6890650406503926',2.68906504065039264617e+00,2.52378514938846,2.85434493191232530051e+00,NULL);
INSERT INTO "sqltree_nodes" VALUES('weighted_numbers',1,1,6,5,2,1,'exam > 61 AND major is one of "art", "math"','(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major)) IN (''art'', ''math'')',27,'2.333412698412693',2.33341269841269305373e+00,2.16389695708937246365e+00,2.50292843973601364382e+00,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('weighted_numbers',1,1,7,5,2,1,'exam > 61 AND major is "law" (or unseen)','(exam > 61 OR exam IS NULL) AND ((LOWER(TRIM(major)) NOT IN (''art'', ''math'')) OR major IS NULL)',27,'3.0624999999999774',3.06249999999997735145e+00,2.88238171780794472098e+00,3.24261828219201,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('counted',1,1,1,NULL,0,0,'all rows','1 = 1',214,'1',5.93457943925233655235e-01,5.26562351851896148779e-01,6.57057424734910910935e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('counted',1,1,2,1,1,0,'exam <= 61','exam <= 61',103,'0',2.42718446601941750806e-01,1.70150367491765930338e-01,3.33787517810354095182e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('counted',1,1,3,2,2,1,'exam <= 61 AND major is "law"','exam <= 61 AND LOWER(TRIM(major)) = ''law''',28,'1',7.85714285714285698425e-01,6.04614143462781195026e-01,8.97875396671021119843e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('counted',1,1,4,2,2,1,'exam <= 61 AND major is not "law"','exam <= 61 AND (LOWER(TRIM(major)) != ''law'' OR major IS NULL)',75,'0',0.04,1.36960642601439350207e-02,1.11129870824037468857e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('counted',1,1,5,1,1,0,'exam > 61','(exam > 61 OR exam IS NULL)',111,'1',0.918918918918919,8.53054077030642288193e-01,9.56757997415434546795e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('counted',1,1,6,5,2,1,'exam > 61 AND major is "art"','(exam > 61 OR exam IS NULL) AND LOWER(TRIM(major)) = ''art''',31,'1',7.09677419354838745491e-01,5.34076706692500735584e-01,8.39041998436993896604e-01,'max_depth');
INSERT INTO "sqltree_nodes" VALUES('counted',1,1,7,5,2,1,'exam > 61 AND major is not "art"','(exam > 61 OR exam IS NULL) AND (LOWER(TRIM(major)) != ''art'' OR major IS NULL)',80,'1',1.0,9.54181870464472781101e-01,9.99999999999999888977e-01,'pure');
INSERT INTO "sqltree_nodes" VALUES('estimates',1,1,1,NULL,0,0,'all rows','1 = 1',100,'1',0.62,5.2209755295511073303e-01,7.09024007475212658668e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('estimates',1,1,2,1,1,0,'exam <= 60','exam <= 60',45,'0',4.43333333333333357018e-01,1.596490352106652022e-01,4.103883775313493798e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('estimates',1,1,3,2,2,1,'exam <= 60 AND major is "law"','exam <= 60 AND LOWER(TRIM(major)) = ''law''',14,'1',6.04417077175697814439e-01,0.524107694133997,9.24286132873068266846e-01,'max_leaves');
INSERT INTO "sqltree_nodes" VALUES('estimates',1,1,4,2,2,1,'exam <= 60 AND major is not "law"','exam <= 60 AND (LOWER(TRIM(major)) != ''law'' OR major IS NULL)',31,'0',0.370585836114201,5.71722152541681571946e-03,1.61941051647249062428e-01,'max_leaves');
INSERT INTO "sqltree_nodes" VALUES('estimates',1,1,5,1,1,1,'exam > 60','(exam > 60 OR exam IS NULL)',55,'1',7.64545454545454528094e-01,8.04225054160200514274e-01,9.60541844925819621181e-01,'max_leaves');
INSERT INTO "sqltree_nodes" VALUES('card',1,1,1,NULL,0,0,'all rows','1 = 1',100,'1',0.62,5.2209755295511073303e-01,7.09024007475212658668e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('card',1,1,2,1,1,1,'points <= -10','(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 AND TYPEOF(exam) != ''text'' THEN 9 ELSE 0 END) <= -10',31,'0',0.072647749994,5.71722152541681571946e-03,1.61941051647249062428e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('card',1,1,3,1,1,1,'-10 < points <= 1','(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 AND TYPEOF(exam) != ''text'' THEN 9 ELSE 0 END) BETWEEN -9 AND 1',16,'1',0.576455241053,4.44043558347406663866e-01,8.58353561452179558699e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('card',1,1,4,1,1,1,'1 < points <= 9','(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 AND TYPEOF(exam) != ''text'' THEN 9 ELSE 0 END) BETWEEN 2 AND 9',26,'1',0.919977987324,7.10240967882863505344e-01,9.59967553763893755025e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('card',1,1,5,1,1,1,'points > 9','(CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 11 ELSE 0 END + CASE WHEN exam > 65 AND TYPEOF(exam) != ''text'' THEN 9 ELSE 0 END) > 9',27,'1',0.985378082331,8.75444970258132837415e-01,9.99999999999999777955e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('net',1,1,1,NULL,0,0,'all rows','1 = 1',100,'1',0.62,5.2209755295511073303e-01,7.09024007475212658668e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('net',1,1,2,1,1,1,'cell is one of 0, 8, 12','(CASE ((CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) IN (0, 8, 12)',23,'0',0.0,0.0,1.43116618450426863473e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('net',1,1,3,1,1,1,'cell is one of 1, 3, 9, 11','(CASE ((CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) IN (1, 3, 9, 11)',18,'0',0.444444444444,2.45595181270056334144e-01,6.62835843579572259187e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('net',1,1,4,1,1,1,'cell is one of 4, 13, 15','(CASE ((CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) IN (4, 13, 15)',10,'1',0.7,3.96778147461145369589e-01,8.92208732593698927715e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('net',1,1,5,1,1,1,'cell is 2','(CASE ((CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) = 2',8,'1',0.75,4.09275430310168830683e-01,9.28520787247890888593e-01,NULL);
INSERT INTO "sqltree_nodes" VALUES('net',1,1,6,1,1,1,'cell is none of 0, 8, 12, 1, 3, 9, 11, 4, 13, 15, 2','((CASE ((CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) NOT IN (0, 8, 12, 1, 3, 9, 11, 4, 13, 15, 2))',41,'1',1.0,9.14332429815568059616e-01,9.99999999999999888977e-01,NULL);
CREATE TABLE sqltree_owners (
	model VARCHAR(100) NOT NULL, 
	job TEXT NOT NULL, 
	PRIMARY KEY (model)
);
INSERT INTO "sqltree_owners" VALUES('grad','<folder>/gated_job.toml');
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
INSERT INTO "sqltree_plane_weights" VALUES('marks',1,1,'exam',0.8587663);
INSERT INTO "sqltree_plane_weights" VALUES('marks',1,2,'quiz',0.1412337);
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
INSERT INTO "sqltree_planes" VALUES('marks',1,0.55427426,NULL,'0.008587663e0 * COALESCE(CASE WHEN (TYPEOF(exam) != ''text'') THEN exam END, 0) + 0.001412337e0 * COALESCE(CASE WHEN (TYPEOF(quiz) != ''text'') THEN quiz END, 0) >= 0.55427426e0',30,9,8,53);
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
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,3,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,4,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,4,2,'art',0);
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,4,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,6,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,7,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,7,2,'law',0);
INSERT INTO "sqltree_predicate_values" VALUES('classes',1,1,7,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,3,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,4,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,4,2,'art',0);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,4,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,6,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,6,2,'math',1);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,7,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,7,2,'math',1);
INSERT INTO "sqltree_predicate_values" VALUES('three',1,1,7,3,'law',0);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,3,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,4,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,4,2,'art',0);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,4,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,6,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,6,2,'math',1);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,7,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,7,2,'math',1);
INSERT INTO "sqltree_predicate_values" VALUES('numbers',1,1,7,3,'law',0);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,3,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,4,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,4,2,'art',0);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,4,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,6,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,7,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,7,2,'law',0);
INSERT INTO "sqltree_predicate_values" VALUES('weighted',1,1,7,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,3,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,4,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,4,2,'art',0);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,4,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,6,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,6,2,'math',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,7,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,7,2,'math',1);
INSERT INTO "sqltree_predicate_values" VALUES('weighted_numbers',1,1,7,3,'law',0);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,3,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,4,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,4,2,'art',0);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,4,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,6,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,7,1,'art',1);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,7,2,'law',0);
INSERT INTO "sqltree_predicate_values" VALUES('counted',1,1,7,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('estimates',1,1,3,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('estimates',1,1,4,1,'law',1);
INSERT INTO "sqltree_predicate_values" VALUES('estimates',1,1,4,2,'art',0);
INSERT INTO "sqltree_predicate_values" VALUES('estimates',1,1,4,3,'math',0);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,2,1,'0',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,2,2,'8',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,2,3,'12',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,3,1,'1',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,3,2,'3',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,3,3,'9',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,3,4,'11',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,4,1,'4',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,4,2,'13',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,4,3,'15',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,5,1,'2',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,1,'0',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,2,'8',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,3,'12',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,4,'1',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,5,'3',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,6,'9',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,7,'11',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,8,'4',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,9,'13',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,10,'15',1);
INSERT INTO "sqltree_predicate_values" VALUES('net',1,1,6,11,'2',1);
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
INSERT INTO "sqltree_predicates" VALUES('grad',1,1,2,3,'range',NULL,'67',1,0);
INSERT INTO "sqltree_predicates" VALUES('grad',1,1,3,3,'range','67',NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('classes',1,1,2,3,'range',NULL,'61',0,0);
INSERT INTO "sqltree_predicates" VALUES('classes',1,1,3,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('classes',1,1,4,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('classes',1,1,5,3,'range','61',NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('classes',1,1,6,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('classes',1,1,7,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('three',1,1,2,3,'range',NULL,'61',0,0);
INSERT INTO "sqltree_predicates" VALUES('three',1,1,3,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('three',1,1,4,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('three',1,1,5,3,'range','61',NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('three',1,1,6,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('three',1,1,7,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('numbers',1,1,2,3,'range',NULL,'61',0,0);
INSERT INTO "sqltree_predicates" VALUES('numbers',1,1,3,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('numbers',1,1,4,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('numbers',1,1,5,3,'range','61',NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('numbers',1,1,6,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('numbers',1,1,7,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('weighted',1,1,2,3,'range',NULL,'61',0,0);
INSERT INTO "sqltree_predicates" VALUES('weighted',1,1,3,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('weighted',1,1,4,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('weighted',1,1,5,3,'range','61',NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('weighted',1,1,6,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('weighted',1,1,7,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('weighted_numbers',1,1,2,3,'range',NULL,'61',0,0);
INSERT INTO "sqltree_predicates" VALUES('weighted_numbers',1,1,3,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('weighted_numbers',1,1,4,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('weighted_numbers',1,1,5,3,'range','61',NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('weighted_numbers',1,1,6,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('weighted_numbers',1,1,7,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('counted',1,1,2,3,'range',NULL,'61',0,0);
INSERT INTO "sqltree_predicates" VALUES('counted',1,1,3,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('counted',1,1,4,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('counted',1,1,5,3,'range','61',NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('counted',1,1,6,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('counted',1,1,7,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('estimates',1,1,2,3,'range',NULL,'60',0,0);
INSERT INTO "sqltree_predicates" VALUES('estimates',1,1,3,2,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('estimates',1,1,4,2,'not in',NULL,NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('estimates',1,1,5,3,'range','60',NULL,1,0);
INSERT INTO "sqltree_predicates" VALUES('card',1,1,2,10,'range',NULL,'-10',1,0);
INSERT INTO "sqltree_predicates" VALUES('card',1,1,3,10,'range','-10','1',0,0);
INSERT INTO "sqltree_predicates" VALUES('card',1,1,4,10,'range','1','9',0,0);
INSERT INTO "sqltree_predicates" VALUES('card',1,1,5,10,'range','9',NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('net',1,1,2,14,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('net',1,1,3,14,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('net',1,1,4,14,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('net',1,1,5,14,'in',NULL,NULL,0,0);
INSERT INTO "sqltree_predicates" VALUES('net',1,1,6,14,'not in',NULL,NULL,1,0);
CREATE TABLE sqltree_promotions (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	promoted_at DATETIME NOT NULL, 
	PRIMARY KEY (model, version), 
	CONSTRAINT sqltree_promotions_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_promotions" VALUES('grad',1,'2027-01-04 18:27:08.000000');
INSERT INTO "sqltree_promotions" VALUES('popularity',1,'2027-01-04 18:27:08.000000');
INSERT INTO "sqltree_promotions" VALUES('classes',1,'2027-01-04 18:27:08.000000');
INSERT INTO "sqltree_promotions" VALUES('three',1,'2027-01-04 18:27:08.000000');
INSERT INTO "sqltree_promotions" VALUES('numbers',1,'2027-01-04 18:27:08.000000');
INSERT INTO "sqltree_promotions" VALUES('weighted',1,'2027-01-04 18:27:09.000000');
INSERT INTO "sqltree_promotions" VALUES('weighted_numbers',1,'2027-01-04 18:27:09.000000');
INSERT INTO "sqltree_promotions" VALUES('counted',1,'2027-01-04 18:27:09.000000');
INSERT INTO "sqltree_promotions" VALUES('estimates',1,'2027-01-04 18:27:09.000000');
INSERT INTO "sqltree_promotions" VALUES('card',1,'2027-01-04 18:27:09.000000');
INSERT INTO "sqltree_promotions" VALUES('net',1,'2027-01-04 18:27:09.000000');
INSERT INTO "sqltree_promotions" VALUES('marks',1,'2027-01-04 18:27:10.000000');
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
INSERT INTO "sqltree_run_steps" VALUES('grad',1,1,'train','2027-01-04 18:27:08.000000','2027-01-04 18:27:08.000000','done','grad@1: 2 leaves from 24 rows
Warning: exam: likely leak: it nearly gives the target away; consider --exclude');
INSERT INTO "sqltree_run_steps" VALUES('grad',1,2,'test','2027-01-04 18:27:08.000000','2027-01-04 18:27:08.000000','done','24 rows; AUC 1.000; --min-auc 0.6 passed: it is 1.000; --min-rows 24 passed: it is 24');
INSERT INTO "sqltree_run_steps" VALUES('grad',1,3,'promote','2027-01-04 18:27:08.000000','2027-01-04 18:27:08.000000','done','grad@1 is current.');
INSERT INTO "sqltree_run_steps" VALUES('grad',1,4,'score','2027-01-04 18:27:08.000000','2027-01-04 18:27:08.000000','done','Scored 24 rows with grad@1 into job_scores.');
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
INSERT INTO "sqltree_runs" VALUES('grad',1,'<folder>/gated_job.toml','2027-01-04 18:27:08.000000','2027-01-04 18:27:08.000000','done',1,NULL);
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
INSERT INTO "sqltree_scoring_views" VALUES('classes',1,1,'<folder>/released.sqlite','classes_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('three',1,1,'<folder>/released.sqlite','three_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('numbers',1,1,'<folder>/released.sqlite','numbers_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('weighted',1,1,'<folder>/released.sqlite','weighted_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('weighted_numbers',1,1,'<folder>/released.sqlite','weighted_numbers_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('counted',1,1,'<folder>/released.sqlite','counted_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('estimates',1,1,'<folder>/released.sqlite','estimates_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('card',1,1,'<folder>/released.sqlite','card_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('net',1,1,'<folder>/released.sqlite','net_live','freshman','id',NULL);
INSERT INTO "sqltree_scoring_views" VALUES('marks',1,1,'<folder>/released.sqlite','marks_live','freshman','id',NULL);
CREATE TABLE sqltree_settings (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (model, version, name), 
	CONSTRAINT sqltree_settings_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_settings" VALUES('grad',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('grad',1,'max_depth','1');
INSERT INTO "sqltree_settings" VALUES('grad',1,'min_leaf','1');
INSERT INTO "sqltree_settings" VALUES('grad',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('grad',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('grad',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('grad',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('grad',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('grad',1,'sampling_error','1');
INSERT INTO "sqltree_settings" VALUES('grad',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('grad',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('grad',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'algorithm','gain-ratio');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'max_depth','200');
INSERT INTO "sqltree_settings" VALUES('popularity',1,'min_leaf','20');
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
INSERT INTO "sqltree_settings" VALUES('classes',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('classes',1,'max_depth','2');
INSERT INTO "sqltree_settings" VALUES('classes',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('classes',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('classes',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('classes',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('classes',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('classes',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('classes',1,'sampling_error','1.0');
INSERT INTO "sqltree_settings" VALUES('classes',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('classes',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('classes',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('three',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('three',1,'max_depth','2');
INSERT INTO "sqltree_settings" VALUES('three',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('three',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('three',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('three',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('three',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('three',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('three',1,'sampling_error','1.0');
INSERT INTO "sqltree_settings" VALUES('three',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('three',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('three',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'max_depth','2');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'sampling_error','1.0');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('numbers',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'max_depth','2');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'sampling_error','1.0');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('weighted',1,'row_weight','weight');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'max_depth','2');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'sampling_error','1.0');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('weighted_numbers',1,'row_weight','weight');
INSERT INTO "sqltree_settings" VALUES('counted',1,'algorithm','chi2');
INSERT INTO "sqltree_settings" VALUES('counted',1,'max_depth','2');
INSERT INTO "sqltree_settings" VALUES('counted',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('counted',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('counted',1,'max_bins','1024');
INSERT INTO "sqltree_settings" VALUES('counted',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('counted',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('counted',1,'significance','0.9');
INSERT INTO "sqltree_settings" VALUES('counted',1,'sampling_error','1.0');
INSERT INTO "sqltree_settings" VALUES('counted',1,'error_at','node');
INSERT INTO "sqltree_settings" VALUES('counted',1,'one_sided','false');
INSERT INTO "sqltree_settings" VALUES('counted',1,'permutations','0');
INSERT INTO "sqltree_settings" VALUES('counted',1,'row_count','copies');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'algorithm','best-first');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'max_depth','200');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'min_split','2');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'max_bins','20');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'max_leaves','3');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('estimates',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('card',1,'algorithm','scorecard');
INSERT INTO "sqltree_settings" VALUES('card',1,'min_leaf','8');
INSERT INTO "sqltree_settings" VALUES('card',1,'max_bins','20');
INSERT INTO "sqltree_settings" VALUES('card',1,'max_rules','3');
INSERT INTO "sqltree_settings" VALUES('card',1,'complete_cases','false');
INSERT INTO "sqltree_settings" VALUES('card',1,'seed','1');
INSERT INTO "sqltree_settings" VALUES('card',1,'significance','0.99');
INSERT INTO "sqltree_settings" VALUES('net',1,'algorithm','network');
INSERT INTO "sqltree_settings" VALUES('net',1,'theory','theory.toml');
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
CREATE TABLE sqltree_term_values (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	total_id INTEGER NOT NULL, 
	rule_id INTEGER NOT NULL, 
	value_id INTEGER NOT NULL, 
	value TEXT NOT NULL, 
	is_listed BOOLEAN NOT NULL, 
	PRIMARY KEY (model, version, total_id, rule_id, value_id), 
	CONSTRAINT sqltree_term_values_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_term_values" VALUES('card',1,10,2,1,'law',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,10,1,1,'law',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,10,2,1,'math',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,10,3,1,'art',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,10,3,2,'law',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,10,3,3,'math',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,14,1,1,'1',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,14,2,1,'2',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,14,3,1,'3',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,14,4,1,'1',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,14,5,1,'2',1);
INSERT INTO "sqltree_term_values" VALUES('net',1,14,6,1,'3',1);
CREATE TABLE sqltree_terms (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	total_id INTEGER NOT NULL, 
	rule_id INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	n BIGINT NOT NULL, 
	rule_text TEXT NOT NULL, 
	where_sql TEXT NOT NULL, 
	column_id INTEGER NOT NULL, 
	operator VARCHAR(40) NOT NULL, 
	above TEXT, 
	up_to TEXT, 
	takes_missing BOOLEAN NOT NULL, 
	PRIMARY KEY (model, version, total_id, rule_id), 
	CONSTRAINT sqltree_terms_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_terms" VALUES('card',1,10,1,-10,45,'exam <= 60','exam <= 60',3,'range',NULL,'60',0);
INSERT INTO "sqltree_terms" VALUES('card',1,10,2,11,41,'major is "law"','LOWER(TRIM(major)) = ''law''',2,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('card',1,10,3,9,47,'exam > 65','exam > 65 AND TYPEOF(exam) != ''text''',3,'range','65',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,10,1,1,0,'major is "law"','LOWER(TRIM(major)) = ''law''',2,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,10,2,2,0,'major is "math"','LOWER(TRIM(major)) = ''math''',2,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,10,3,3,0,'major is none of "art", "law", "math" (or missing)','((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL)',2,'not in',NULL,NULL,1);
INSERT INTO "sqltree_terms" VALUES('net',1,11,1,-6,0,'exam is not missing','exam IS NOT NULL AND TYPEOF(exam) != ''text''',3,'not in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,2,1,0,'exam > 40','exam > 40 AND TYPEOF(exam) != ''text''',3,'range','40',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,3,2,0,'exam > 45','exam > 45 AND TYPEOF(exam) != ''text''',3,'range','45',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,4,1,0,'exam > 50','exam > 50 AND TYPEOF(exam) != ''text''',3,'range','50',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,5,2,0,'exam > 60','exam > 60 AND TYPEOF(exam) != ''text''',3,'range','60',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,6,2,0,'exam > 70','exam > 70 AND TYPEOF(exam) != ''text''',3,'range','70',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,7,1,0,'exam > 75','exam > 75 AND TYPEOF(exam) != ''text''',3,'range','75',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,8,1,0,'exam > 80','exam > 80 AND TYPEOF(exam) != ''text''',3,'range','80',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,9,2,0,'exam > 90','exam > 90 AND TYPEOF(exam) != ''text''',3,'range','90',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,10,-6,0,'quiz is not missing','quiz IS NOT NULL AND TYPEOF(quiz) != ''text''',4,'not in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,11,1,0,'quiz > 30','quiz > 30 AND TYPEOF(quiz) != ''text''',4,'range','30',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,12,2,0,'quiz > 40','quiz > 40 AND TYPEOF(quiz) != ''text''',4,'range','40',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,13,2,0,'quiz > 55','quiz > 55 AND TYPEOF(quiz) != ''text''',4,'range','55',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,14,1,0,'quiz > 60','quiz > 60 AND TYPEOF(quiz) != ''text''',4,'range','60',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,15,2,0,'quiz > 70','quiz > 70 AND TYPEOF(quiz) != ''text''',4,'range','70',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,16,1,0,'quiz > 75','quiz > 75 AND TYPEOF(quiz) != ''text''',4,'range','75',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,17,1,0,'quiz > 80','quiz > 80 AND TYPEOF(quiz) != ''text''',4,'range','80',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,11,18,2,0,'quiz > 95','quiz > 95 AND TYPEOF(quiz) != ''text''',4,'range','95',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,12,1,1,0,'exam is not missing','exam IS NOT NULL AND TYPEOF(exam) != ''text''',3,'not in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,12,2,1,0,'quiz is not missing','quiz IS NOT NULL AND TYPEOF(quiz) != ''text''',4,'not in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,13,1,1,0,'marks score > -5','(CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) > -5',11,'range','-5',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,13,2,1,0,'marks score > 4','(CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) > 4',11,'range','4',NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,13,3,2,0,'marks answers <= 0','(CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) <= 0',12,'range',NULL,'0',0);
INSERT INTO "sqltree_terms" VALUES('net',1,14,1,4,0,'field level is 1','(CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) = 1',10,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,14,2,8,0,'field level is 2','(CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) = 2',10,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,14,3,12,0,'field level is 3','(CASE WHEN LOWER(TRIM(major)) = ''law'' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = ''math'' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN (''art'', ''law'', ''math'')) OR major IS NULL) THEN 3 ELSE 0 END) = 3',10,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,14,4,1,0,'marks level is 1','(CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) = 1',13,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,14,5,2,0,'marks level is 2','(CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) = 2',13,'in',NULL,NULL,0);
INSERT INTO "sqltree_terms" VALUES('net',1,14,6,3,0,'marks level is 3','(CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != ''text'' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != ''text'' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != ''text'' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != ''text'' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != ''text'' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != ''text'' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != ''text'' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != ''text'' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != ''text'' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != ''text'' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != ''text'' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != ''text'' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != ''text'' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != ''text'' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != ''text'' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != ''text'' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) = 3',13,'in',NULL,NULL,0);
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
INSERT INTO "sqltree_test_classes" VALUES('classes',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('classes',1,1,1,'1');
INSERT INTO "sqltree_test_classes" VALUES('three',1,1,0,'high');
INSERT INTO "sqltree_test_classes" VALUES('three',1,1,1,'low');
INSERT INTO "sqltree_test_classes" VALUES('three',1,1,2,'middle');
INSERT INTO "sqltree_test_classes" VALUES('numbers',1,1,0,'any number');
INSERT INTO "sqltree_test_classes" VALUES('weighted',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('weighted',1,1,1,'1');
INSERT INTO "sqltree_test_classes" VALUES('weighted_numbers',1,1,0,'any number');
INSERT INTO "sqltree_test_classes" VALUES('counted',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('counted',1,1,1,'1');
INSERT INTO "sqltree_test_classes" VALUES('estimates',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('estimates',1,1,1,'1');
INSERT INTO "sqltree_test_classes" VALUES('card',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('card',1,1,1,'1');
INSERT INTO "sqltree_test_classes" VALUES('net',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('net',1,1,1,'1');
INSERT INTO "sqltree_test_classes" VALUES('marks',1,1,0,'0');
INSERT INTO "sqltree_test_classes" VALUES('marks',1,1,1,'1');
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
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,3,0,3);
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,3,1,11);
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,4,0,26);
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,4,1,1);
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,6,0,4);
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,6,1,10);
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,7,0,0);
INSERT INTO "sqltree_test_counts" VALUES('classes',1,1,7,1,35);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,3,0,2);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,3,1,0);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,3,2,12);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,4,0,0);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,4,1,22);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,4,2,5);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,6,0,9);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,6,1,1);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,6,2,16);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,7,0,21);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,7,1,0);
INSERT INTO "sqltree_test_counts" VALUES('three',1,1,7,2,2);
INSERT INTO "sqltree_test_counts" VALUES('numbers',1,1,3,0,14);
INSERT INTO "sqltree_test_counts" VALUES('numbers',1,1,4,0,27);
INSERT INTO "sqltree_test_counts" VALUES('numbers',1,1,6,0,26);
INSERT INTO "sqltree_test_counts" VALUES('numbers',1,1,7,0,23);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,3,0,3);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,3,1,11);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,4,0,26);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,4,1,1);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,6,0,4);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,6,1,10);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,7,0,0);
INSERT INTO "sqltree_test_counts" VALUES('weighted',1,1,7,1,35);
INSERT INTO "sqltree_test_counts" VALUES('weighted_numbers',1,1,3,0,14);
INSERT INTO "sqltree_test_counts" VALUES('weighted_numbers',1,1,4,0,27);
INSERT INTO "sqltree_test_counts" VALUES('weighted_numbers',1,1,6,0,26);
INSERT INTO "sqltree_test_counts" VALUES('weighted_numbers',1,1,7,0,23);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,3,0,6);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,3,1,22);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,4,0,58);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,4,1,3);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,6,0,9);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,6,1,22);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,7,0,0);
INSERT INTO "sqltree_test_counts" VALUES('counted',1,1,7,1,72);
INSERT INTO "sqltree_test_counts" VALUES('estimates',1,1,3,0,3);
INSERT INTO "sqltree_test_counts" VALUES('estimates',1,1,3,1,11);
INSERT INTO "sqltree_test_counts" VALUES('estimates',1,1,4,0,25);
INSERT INTO "sqltree_test_counts" VALUES('estimates',1,1,4,1,1);
INSERT INTO "sqltree_test_counts" VALUES('estimates',1,1,5,0,5);
INSERT INTO "sqltree_test_counts" VALUES('estimates',1,1,5,1,45);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,2,0,25);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,2,1,1);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,3,0,5);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,3,1,11);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,4,0,3);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,4,1,22);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,5,0,0);
INSERT INTO "sqltree_test_counts" VALUES('card',1,1,5,1,23);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,2,0,21);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,2,1,0);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,3,0,7);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,3,1,7);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,4,0,3);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,4,1,7);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,5,0,2);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,5,1,6);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,6,0,0);
INSERT INTO "sqltree_test_counts" VALUES('net',1,1,6,1,37);
INSERT INTO "sqltree_test_counts" VALUES('marks',1,1,0,0,25);
INSERT INTO "sqltree_test_counts" VALUES('marks',1,1,0,1,9);
INSERT INTO "sqltree_test_counts" VALUES('marks',1,1,1,0,8);
INSERT INTO "sqltree_test_counts" VALUES('marks',1,1,1,1,48);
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
CREATE TABLE sqltree_test_errors (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	rmse DOUBLE NOT NULL, 
	mae DOUBLE NOT NULL, 
	predicted_mean DOUBLE NOT NULL, 
	actual_mean DOUBLE NOT NULL, 
	r2 DOUBLE, 
	PRIMARY KEY (model, version, test_id), 
	CONSTRAINT sqltree_test_errors_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_test_errors" VALUES('numbers',1,1,0.346776052107903,2.89256264697236198379e-01,2.20080079732509714673e+00,2.18433333333333346004e+00,7.81823404790711440348e-01);
INSERT INTO "sqltree_test_errors" VALUES('weighted_numbers',1,1,3.555091344327912517e-01,2.99210494305649721269e-01,2.17890090531161106923e+00,2.15835714285714264093e+00,7.67786034577123244204e-01);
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
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,1,4,0,15);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,1,4,1,0);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,1,6,0,4);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,1,6,1,10);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,2,3,0,3);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,2,3,1,11);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,2,7,0,0);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,2,7,1,23);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,3,4,0,11);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,3,4,1,1);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,3,7,0,0);
INSERT INTO "sqltree_test_group_counts" VALUES('classes',1,1,3,7,1,12);
INSERT INTO "sqltree_test_group_counts" VALUES('weighted_numbers',1,1,1,4,0,15);
INSERT INTO "sqltree_test_group_counts" VALUES('weighted_numbers',1,1,1,6,0,14);
INSERT INTO "sqltree_test_group_counts" VALUES('weighted_numbers',1,1,2,3,0,14);
INSERT INTO "sqltree_test_group_counts" VALUES('weighted_numbers',1,1,2,7,0,23);
INSERT INTO "sqltree_test_group_counts" VALUES('weighted_numbers',1,1,3,4,0,12);
INSERT INTO "sqltree_test_group_counts" VALUES('weighted_numbers',1,1,3,6,0,12);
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
INSERT INTO "sqltree_test_groups" VALUES('classes',1,1,1,'major','art');
INSERT INTO "sqltree_test_groups" VALUES('classes',1,1,2,'major','law');
INSERT INTO "sqltree_test_groups" VALUES('classes',1,1,3,'major','math');
INSERT INTO "sqltree_test_groups" VALUES('weighted_numbers',1,1,1,'major','art');
INSERT INTO "sqltree_test_groups" VALUES('weighted_numbers',1,1,2,'major','law');
INSERT INTO "sqltree_test_groups" VALUES('weighted_numbers',1,1,3,'major','math');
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
INSERT INTO "sqltree_test_leaves" VALUES('classes',1,1,3,14,7.85714285714285698425e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('classes',1,1,4,27,3.7037037037037034981e-02,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('classes',1,1,6,14,7.14285714285714301574e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('classes',1,1,7,35,1.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('three',1,1,3,14,8.57142857142857095276e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('three',1,1,4,27,8.14814814814814769583e-01,9.81853837886271896273e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('three',1,1,6,26,6.15384615384615418776e-01,0.914825398893444,0);
INSERT INTO "sqltree_test_leaves" VALUES('three',1,1,7,23,9.13043478260869512119e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('numbers',1,1,3,14,2.15642857142857158336e+00,0.999999999999899,0);
INSERT INTO "sqltree_test_leaves" VALUES('numbers',1,1,4,27,1.29851851851851840535e+00,8.73695191251336655824e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('numbers',1,1,6,26,2.36192307692307679189e+00,9.00446693244946416712e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('numbers',1,1,7,23,3.04043478260869548535e+00,6.16190057759332221465e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted',1,1,3,14,8.76712328767123350026e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted',1,1,4,27,3.96825396825396803368e-02,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted',1,1,6,14,0.640625,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted',1,1,7,35,1.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted_numbers',1,1,3,14,2.17095890410958913818e+00,9.99999999999947264406e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted_numbers',1,1,4,27,1.27746031746031740716e+00,7.32251624919676880054e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted_numbers',1,1,6,26,2.35194915254237280066e+00,8.74830227674330607179e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('weighted_numbers',1,1,7,23,3.00524271844660173513e+00,0.654879060769278,0);
INSERT INTO "sqltree_test_leaves" VALUES('counted',1,1,3,28,7.85714285714285698425e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('counted',1,1,4,61,4.91803278688524581063e-02,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('counted',1,1,6,31,7.09677419354838745491e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('counted',1,1,7,72,1.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('estimates',1,1,3,14,7.85714285714285698425e-01,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('estimates',1,1,4,26,3.84615384615384636735e-02,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('estimates',1,1,5,50,0.9,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('card',1,1,2,26,3.84615384615384636735e-02,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('card',1,1,3,16,0.6875,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('card',1,1,4,25,0.88,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('card',1,1,5,23,1.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('net',1,1,2,21,0.0,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('net',1,1,3,14,0.5,7.54724722076685838878e-01,0);
INSERT INTO "sqltree_test_leaves" VALUES('net',1,1,4,10,0.7,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('net',1,1,5,8,0.75,1.0,0);
INSERT INTO "sqltree_test_leaves" VALUES('net',1,1,6,37,1.0,1.0,0);
CREATE TABLE sqltree_test_lists (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	n BIGINT NOT NULL, 
	is_lowest BOOLEAN NOT NULL, 
	PRIMARY KEY (model, version, test_id), 
	CONSTRAINT sqltree_test_lists_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_test_lists" VALUES('classes',1,1,10,1);
CREATE TABLE sqltree_test_overlaps (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	rows_trained_on BIGINT NOT NULL, 
	PRIMARY KEY (model, version, test_id), 
	CONSTRAINT sqltree_test_overlaps_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_test_overlaps" VALUES('grad',1,1,24);
INSERT INTO "sqltree_test_overlaps" VALUES('classes',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('three',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('numbers',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('weighted',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('weighted_numbers',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('counted',1,1,192);
INSERT INTO "sqltree_test_overlaps" VALUES('estimates',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('card',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('net',1,1,90);
INSERT INTO "sqltree_test_overlaps" VALUES('marks',1,1,90);
CREATE TABLE sqltree_test_sums (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	test_id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	node_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	weight DOUBLE NOT NULL, 
	squares DOUBLE NOT NULL, 
	mean DOUBLE NOT NULL, 
	spread DOUBLE NOT NULL, 
	error DOUBLE NOT NULL, 
	PRIMARY KEY (model, version, test_id, group_id, node_id, class_id), 
	CONSTRAINT sqltree_test_sums_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_test_sums" VALUES('numbers',1,1,0,3,0,14.0,14.0,2.15642857142857158336e+00,2.48095809340353246064e-01,2.1540816326530268232e-01);
INSERT INTO "sqltree_test_sums" VALUES('numbers',1,1,0,4,0,27.0,27.0,1.29851851851851840535e+00,3.5777816118375277421e-01,3.01493055555554667623e-01);
INSERT INTO "sqltree_test_sums" VALUES('numbers',1,1,0,6,0,26.0,26.0,2.36192307692307679189e+00,3.17914105849716632778e-01,2.54116809116809672097e-01);
INSERT INTO "sqltree_test_sums" VALUES('numbers',1,1,0,7,0,23.0,23.0,3.04043478260869548535e+00,4.057358131771435783e-01,3.59565217391304037253e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,3,0,1.125,0.515625,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,3,1,8.0,6.6875,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,4,0,15.125,11.140625,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,4,1,0.625,0.390625,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,6,0,2.875,2.453125,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,6,1,5.125,3.765625,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,7,0,0.0,0.0,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted',1,1,0,7,1,19.625,14.234375,0.0,0.0,0.0);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,0,3,0,9.125,7.203125,2.17095890410958913818e+00,2.13491293868633302821e-01,1.85918558829050617475e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,0,4,0,15.75,11.53125,1.27746031746031740716e+00,3.85443336802718028444e-01,3.41069882498452159325e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,0,6,0,14.75,11.09375,2.35194915254237280066e+00,3.62956920622951317856e-01,2.95669895076675293132e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,0,7,0,12.875,9.359375,3.00524271844660173513e+00,3.80604640728494425516e-01,3.32354368932034183181e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,1,4,0,9.375,7.265625,1.1985333333333332284e+00,3.5771755462779414314e-01,3.30136796536792898049e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,1,6,0,8.0,6.21875,2.1715625,2.93807009095681692656e-01,2.63239087301586627276e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,2,3,0,9.125,7.203125,2.17095890410958913818e+00,2.13491293868633302821e-01,1.85918558829050617475e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,2,7,0,12.875,9.359375,3.00524271844660173513e+00,3.80604640728494425516e-01,3.32354368932034183181e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,3,4,0,6.375,4.265625,1.39352941176470590534e+00,3.95265230036901338284e-01,3.57147950089127586004e-01);
INSERT INTO "sqltree_test_sums" VALUES('weighted_numbers',1,1,3,6,0,6.75,4.875,2.56574074074074065521e+00,3.18262655631825097657e-01,3.34106407995298837487e-01);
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
INSERT INTO "sqltree_tests" VALUES('grad',1,1,'2027-01-04 18:27:08.000000','student',NULL,24,0,1.0,1.0,0.5,0.5,0.0);
INSERT INTO "sqltree_tests" VALUES('classes',1,1,'2027-01-04 18:27:08.000000','freshman','id>10',90,0,9.1111111111111109384e-01,9.54013822434875091715e-01,6.31597222222222254295e-01,6.33333333333333303727e-01,0.0);
INSERT INTO "sqltree_tests" VALUES('three',1,1,'2027-01-04 18:27:08.000000','freshman','id>10',90,0,7.8888888888888886175e-01,8.97797586384410095661e-01,0.390406378600823,3.88888888888888895056e-01,0.0);
INSERT INTO "sqltree_tests" VALUES('numbers',1,1,'2027-01-04 18:27:08.000000','freshman','id>10',90,0,0.0,NULL,0.0,0.0,0.0);
INSERT INTO "sqltree_tests" VALUES('weighted',1,1,'2027-01-04 18:27:09.000000','freshman','id>10',90,0,9.11904761904761884672e-01,9.6105358497955983843e-01,6.33549783549783529501e-01,6.3571428571428567622e-01,0.0);
INSERT INTO "sqltree_tests" VALUES('weighted_numbers',1,1,'2027-01-04 18:27:09.000000','freshman','id>10',90,0,0.0,NULL,0.0,0.0,0.0);
INSERT INTO "sqltree_tests" VALUES('counted',1,1,'2027-01-04 18:27:09.000000','freshman','id>10',192,0,0.90625,9.50615862783469545149e-01,0.616875,6.19791666666666629659e-01,0.0);
INSERT INTO "sqltree_tests" VALUES('estimates',1,1,'2027-01-04 18:27:09.000000','freshman','id>10',90,0,0.9,8.91281233386496563042e-01,6.25826039407796907987e-01,6.33333333333333303727e-01,0.0);
INSERT INTO "sqltree_tests" VALUES('card',1,1,'2027-01-04 18:27:09.000000','freshman','id>10',90,0,0.9,9.39393939393939447768e-01,6.30836343704499924456e-01,6.33333333333333303727e-01,0.0);
INSERT INTO "sqltree_tests" VALUES('net',1,1,'2027-01-04 18:27:09.000000','freshman','id>10',90,0,8.66666666666666696272e-01,9.52153110047846862329e-01,6.24691358024622167555e-01,6.33333333333333303727e-01,0.0);
INSERT INTO "sqltree_tests" VALUES('marks',1,1,'2027-01-04 18:27:10.000000','freshman','id>10',90,0,8.11111111111111116045e-01,8.81446039340776144044e-01,6.27798795011909716023e-01,6.33333333333333303727e-01,0.0);
CREATE TABLE sqltree_trees (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	tree_id INTEGER NOT NULL, 
	group_label TEXT NOT NULL, 
	PRIMARY KEY (model, version, tree_id), 
	CONSTRAINT sqltree_trees_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_trees" VALUES('popularity',1,1,'all');
CREATE TABLE sqltree_value_counts (
	model VARCHAR(100) NOT NULL, 
	version INTEGER NOT NULL, 
	column_id INTEGER NOT NULL, 
	value_id INTEGER NOT NULL, 
	value TEXT, 
	n BIGINT NOT NULL, 
	PRIMARY KEY (model, version, column_id, value_id), 
	CONSTRAINT sqltree_value_counts_owner FOREIGN KEY(model, version) REFERENCES sqltree_versions (model, version)
);
INSERT INTO "sqltree_value_counts" VALUES('classes',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('classes',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('classes',1,2,3,'math',27);
INSERT INTO "sqltree_value_counts" VALUES('three',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('three',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('three',1,2,3,'math',27);
INSERT INTO "sqltree_value_counts" VALUES('numbers',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('numbers',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('numbers',1,2,3,'math',27);
INSERT INTO "sqltree_value_counts" VALUES('weighted',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('weighted',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('weighted',1,2,3,'math',27);
INSERT INTO "sqltree_value_counts" VALUES('weighted_numbers',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('weighted_numbers',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('weighted_numbers',1,2,3,'math',27);
INSERT INTO "sqltree_value_counts" VALUES('counted',1,2,1,'art',71);
INSERT INTO "sqltree_value_counts" VALUES('counted',1,2,2,'law',86);
INSERT INTO "sqltree_value_counts" VALUES('counted',1,2,3,'math',57);
INSERT INTO "sqltree_value_counts" VALUES('estimates',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('estimates',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('estimates',1,2,3,'math',27);
INSERT INTO "sqltree_value_counts" VALUES('card',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('card',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('card',1,2,3,'math',27);
INSERT INTO "sqltree_value_counts" VALUES('net',1,2,1,'art',32);
INSERT INTO "sqltree_value_counts" VALUES('net',1,2,2,'law',41);
INSERT INTO "sqltree_value_counts" VALUES('net',1,2,3,'math',27);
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
INSERT INTO "sqltree_versions" VALUES('grad',1,'tree','2027-01-04 18:27:08.000000','released.sqlite','sqlite','student',NULL,24,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('popularity',1,'popularity','2027-01-04 18:27:08.000000','released.sqlite','sqlite','passing',NULL,8,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('classes',1,'tree','2027-01-04 18:27:08.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('three',1,'tree','2027-01-04 18:27:08.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,NULL,0);
INSERT INTO "sqltree_versions" VALUES('numbers',1,'regression','2027-01-04 18:27:08.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,NULL,0);
INSERT INTO "sqltree_versions" VALUES('weighted',1,'tree','2027-01-04 18:27:09.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('weighted_numbers',1,'regression','2027-01-04 18:27:09.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,NULL,0);
INSERT INTO "sqltree_versions" VALUES('counted',1,'tree','2027-01-04 18:27:09.000000','released.sqlite','sqlite','freshman',NULL,214,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('estimates',1,'tree','2027-01-04 18:27:09.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('card',1,'scorecard','2027-01-04 18:27:09.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('net',1,'network','2027-01-04 18:27:09.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,'1',0);
INSERT INTO "sqltree_versions" VALUES('marks',1,'plane','2027-01-04 18:27:10.000000','released.sqlite','sqlite','freshman',NULL,100,0,0,'1',0);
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
CREATE TABLE three_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_ab49fe7e */, PRIMARY KEY (id));
INSERT INTO "three_scores" VALUES(1,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(2,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(3,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(4,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(5,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(6,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(7,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(8,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(9,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(10,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(11,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(12,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(13,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(14,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(15,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(16,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(17,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(18,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(19,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(20,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(21,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(22,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(23,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(24,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(25,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(26,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(27,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(28,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(29,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(30,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(31,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(32,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(33,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(34,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(35,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(36,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(37,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(38,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(39,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(40,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(41,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(42,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(43,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(44,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(45,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(46,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(47,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(48,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(49,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(50,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(51,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(52,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(53,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(54,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(55,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(56,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(57,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(58,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(59,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(60,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(61,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(62,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(63,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(64,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(65,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(66,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(67,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(68,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(69,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(70,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(71,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(72,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(73,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(74,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(75,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(76,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(77,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(78,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(79,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(80,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(81,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(82,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(83,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(84,4,'low',0.8125,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(85,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(86,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(87,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(88,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(89,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(90,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(91,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(92,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(93,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(94,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(95,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(96,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(97,6,'middle',6.29629629629629650189e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(98,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(99,3,'middle',8.57142857142857095276e-01,'three',1,0,'2027-01-04 18:27:08');
INSERT INTO "three_scores" VALUES(100,7,'high',9.25925925925925930037e-01,'three',1,0,'2027-01-04 18:27:08');
CREATE TABLE weighted_numbers_scores (id INTEGER, node_id INTEGER, prediction REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_8d23276f */, PRIMARY KEY (id));
INSERT INTO "weighted_numbers_scores" VALUES(1,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(2,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(3,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(4,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(5,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(6,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(7,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(8,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(9,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(10,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(11,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(12,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(13,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(14,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(15,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(16,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(17,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(18,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(19,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(20,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(21,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(22,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(23,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(24,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(25,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(26,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(27,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(28,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(29,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(30,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(31,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(32,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(33,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(34,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(35,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(36,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(37,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(38,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(39,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(40,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(41,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(42,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(43,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(44,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(45,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(46,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(47,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(48,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(49,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(50,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(51,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(52,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(53,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(54,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(55,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(56,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(57,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(58,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(59,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(60,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(61,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(62,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(63,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(64,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(65,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(66,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(67,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(68,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(69,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(70,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(71,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(72,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(73,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(74,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(75,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(76,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(77,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(78,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(79,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(80,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(81,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(82,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(83,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(84,4,1.31649350649349905495e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(85,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(86,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(87,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(88,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(89,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(90,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(91,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(92,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(93,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(94,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(95,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(96,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(97,6,2.33341269841269305373e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(98,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(99,3,2.17095890410959535543e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_numbers_scores" VALUES(100,7,3.06249999999997735145e+00,'weighted_numbers',1,0,'2027-01-04 18:27:09');
CREATE TABLE weighted_scores (id INTEGER, node_id INTEGER, prediction TEXT, probability REAL, model TEXT, version INTEGER, defaulted INTEGER, scored_at TIMESTAMP /* sqltree_scores_f00ffdb4 */, PRIMARY KEY (id));
INSERT INTO "weighted_scores" VALUES(1,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(2,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(3,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(4,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(5,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(6,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(7,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(8,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(9,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(10,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(11,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(12,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(13,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(14,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(15,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(16,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(17,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(18,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(19,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(20,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(21,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(22,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(23,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(24,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(25,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(26,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(27,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(28,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(29,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(30,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(31,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(32,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(33,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(34,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(35,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(36,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(37,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(38,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(39,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(40,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(41,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(42,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(43,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(44,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(45,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(46,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(47,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(48,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(49,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(50,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(51,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(52,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(53,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(54,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(55,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(56,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(57,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(58,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(59,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(60,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(61,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(62,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(63,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(64,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(65,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(66,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(67,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(68,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(69,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(70,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(71,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(72,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(73,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(74,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(75,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(76,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(77,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(78,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(79,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(80,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(81,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(82,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(83,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(84,4,'0',3.24675324675324644685e-02,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(85,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(86,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(87,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(88,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(89,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(90,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(91,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(92,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(93,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(94,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(95,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(96,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(97,6,'1',0.640625,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(98,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(99,3,'1',8.76712328767123350026e-01,'weighted',1,0,'2027-01-04 18:27:09');
INSERT INTO "weighted_scores" VALUES(100,7,'1',1.0,'weighted',1,0,'2027-01-04 18:27:09');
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
  /* The likeliest class, or the mean */ n.prediction AS prediction,
  /* The rate or estimate of the positive class or prediction, or else the mean */ n.probability AS probability,
  /* The low end of the 95 percent interval of the training rate or mean */ n.ci_low AS ci_low,
  /* The high end of that interval */ n.ci_high AS ci_high,
  /* Why a leaf was not split */ n.stop_reason AS stop_reason,
  /* 1, unless the model has a tree per group */ n.tree_id AS tree_id
FROM sqltree_nodes n JOIN sqltree_names c ON c.model = n.model;
CREATE VIEW sqltree_models AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* tree, regression, scorecard, network, popularity or plane */ a.kind AS kind,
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
  /* The likeliest class, or the mean */ a.prediction AS prediction,
  /* The rate or estimate of the positive class or prediction, or else the mean */ a.probability AS probability,
  /* The low end of the 95 percent interval of the training rate or mean */ a.ci_low AS ci_low,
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
CREATE VIEW sqltree_leaf_tests AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* Counts from 1 for each version */ a.test_id AS test_id,
  /* The root is 1 */ a.node_id AS node_id,
  /* The path from the root, in words */ b.rule_text AS rule_text,
  /* The rate or estimate of the positive class or prediction, or else the mean */ b.probability AS probability,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n,
  /* The test rate that answers to the probability */ a.rate AS rate,
  /* The chance of so large a difference if there were none */ a.p_value AS p_value,
  /* Whether the rate differs from training at the 5 percent level */ a.is_rejected AS is_rejected
FROM sqltree_test_leaves a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_nodes b ON b.model = a.model AND b.version = a.version AND b.node_id = a.node_id;
CREATE VIEW sqltree_scorecards AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* The place of a scorecard rule, in the order that they were added */ a.rule_id AS rule_id,
  /* What a row gains if it meets the rule */ a.points AS points,
  /* The path from the root, in words */ a.rule_text AS rule_text,
  /* The path from the root, in the SQL of the source, without the training filter */ a.where_sql AS where_sql,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n
FROM sqltree_terms a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_versions b ON b.model = a.model AND b.version = a.version WHERE b.kind = 'scorecard';
CREATE VIEW sqltree_means AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* The root is 1 */ a.node_id AS node_id,
  /* NULL at the root */ a.parent_id AS parent_id,
  /* The root has 0 */ a.depth AS depth,
  /* Whether the node has no children */ a.is_leaf AS is_leaf,
  /* The path from the root, in words */ a.rule_text AS rule_text,
  /* The path from the root, in the SQL of the source, without the training filter */ a.where_sql AS where_sql,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n,
  /* Of the outcome, in training */ b.mean AS mean,
  /* The standard deviation of the outcome, in training */ b.spread AS spread,
  /* The low end of the 95 percent interval of the training rate or mean */ a.ci_low AS ci_low,
  /* The high end of that interval */ a.ci_high AS ci_high
FROM sqltree_nodes a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_node_sums b ON b.model = a.model AND b.version = a.version AND b.node_id = a.node_id JOIN sqltree_versions v ON v.model = a.model AND v.version = a.version WHERE v.kind = 'regression';
CREATE VIEW sqltree_mean_tests AS SELECT
  /* The name of the model */ a.model AS model,
  /* Counts from 1 for each name */ a.version AS version,
  /* Whether the bare name means this version */ COALESCE(a.version = c.current_version, FALSE) AS is_current,
  /* Counts from 1 for each version */ a.test_id AS test_id,
  /* When it was tested, in UTC */ a.tested_at AS tested_at,
  /* The table that the rows came from */ a.source_table AS source_table,
  /* The SQL condition that chose them */ a.source_filter AS source_filter,
  /* Rows: of training, or in a view of tests, of the test */ a.n AS n,
  /* Rows with a missing target */ a.rows_skipped AS rows_skipped,
  /* The root of the mean squared error */ b.rmse AS rmse,
  /* The mean absolute error */ b.mae AS mae,
  /* The share of the variance that the predictions explain */ b.r2 AS r2,
  /* The mean prediction over the test rows */ b.predicted_mean AS predicted_mean,
  /* The mean among the test rows */ b.actual_mean AS actual_mean,
  /* The share of leaves whose rate differs from training */ a.rejected_fraction AS rejected_fraction
FROM sqltree_tests a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_test_errors b ON b.model = a.model AND b.version = a.version AND b.test_id = a.test_id;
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
FROM sqltree_tests a JOIN sqltree_names c ON c.model = a.model WHERE NOT EXISTS (SELECT 1 FROM sqltree_test_errors b WHERE b.model = a.model AND b.version = a.version AND b.test_id = a.test_id);
CREATE VIEW classes_live AS SELECT sqltree_scores_b654857a.sqltree_0 AS "id", sqltree_scores_b654857a.sqltree_1 AS "node_id", CASE sqltree_scores_b654857a.sqltree_1 WHEN 3 THEN '1' WHEN 4 THEN '0' WHEN 6 THEN '1' WHEN 7 THEN '1' END AS "prediction", CASE sqltree_scores_b654857a.sqltree_1 WHEN 3 THEN 0.7857142857142857e0 WHEN 4 THEN 0.03125e0 WHEN 6 THEN 0.7142857142857143e0 WHEN 7 THEN 1.0e0 END AS "probability", 'classes' AS "model", 1 AS "version", sqltree_scores_b654857a.sqltree_2 AS "defaulted" 
FROM (SELECT id AS sqltree_0, CASE WHEN exam <= 61 THEN CASE WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END WHEN LOWER(TRIM(major)) = 'art' THEN 6 ELSE 7 END AS sqltree_1, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN exam <= 61 THEN CASE WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'law', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'art' THEN 0 ELSE 0 END AS sqltree_2 
FROM "freshman") AS sqltree_scores_b654857a;
CREATE VIEW three_live AS SELECT sqltree_scores_c55ae430.sqltree_0 AS "id", sqltree_scores_c55ae430.sqltree_1 AS "node_id", CASE sqltree_scores_c55ae430.sqltree_1 WHEN 3 THEN 'middle' WHEN 4 THEN 'low' WHEN 6 THEN 'middle' WHEN 7 THEN 'high' END AS "prediction", CASE sqltree_scores_c55ae430.sqltree_1 WHEN 3 THEN 0.8571428571428571e0 WHEN 4 THEN 0.8125e0 WHEN 6 THEN 0.6296296296296297e0 WHEN 7 THEN 0.9259259259259259e0 END AS "probability", 'three' AS "model", 1 AS "version", sqltree_scores_c55ae430.sqltree_2 AS "defaulted" 
FROM (SELECT id AS sqltree_0, CASE WHEN exam <= 61 THEN CASE WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END WHEN LOWER(TRIM(major)) IN ('art', 'math') THEN 6 ELSE 7 END AS sqltree_1, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN exam <= 61 THEN CASE WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'math', 'law', '')) THEN 1 WHEN LOWER(TRIM(major)) IN ('art', 'math') THEN 0 ELSE 0 END AS sqltree_2 
FROM "freshman") AS sqltree_scores_c55ae430;
CREATE VIEW numbers_live AS SELECT sqltree_scores_c05b9f2f.sqltree_0 AS "id", sqltree_scores_c05b9f2f.sqltree_1 AS "node_id", CASE sqltree_scores_c05b9f2f.sqltree_1 WHEN 3 THEN 2.156428571428559e0 WHEN 4 THEN 1.313437499999992e0 WHEN 6 THEN 2.3507407407407377e0 WHEN 7 THEN 3.0999999999999974e0 END AS "prediction", 'numbers' AS "model", 1 AS "version", sqltree_scores_c05b9f2f.sqltree_2 AS "defaulted" 
FROM (SELECT id AS sqltree_0, CASE WHEN exam <= 61 THEN CASE WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END WHEN LOWER(TRIM(major)) IN ('art', 'math') THEN 6 ELSE 7 END AS sqltree_1, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN exam <= 61 THEN CASE WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'math', 'law', '')) THEN 1 WHEN LOWER(TRIM(major)) IN ('art', 'math') THEN 0 ELSE 0 END AS sqltree_2 
FROM "freshman") AS sqltree_scores_c05b9f2f;
CREATE VIEW weighted_live AS SELECT sqltree_scores_bc157f9a.sqltree_0 AS "id", sqltree_scores_bc157f9a.sqltree_1 AS "node_id", CASE sqltree_scores_bc157f9a.sqltree_1 WHEN 3 THEN '1' WHEN 4 THEN '0' WHEN 6 THEN '1' WHEN 7 THEN '1' END AS "prediction", CASE sqltree_scores_bc157f9a.sqltree_1 WHEN 3 THEN 0.8767123287671234e0 WHEN 4 THEN 0.032467532467532464e0 WHEN 6 THEN 0.640625e0 WHEN 7 THEN 1.0e0 END AS "probability", 'weighted' AS "model", 1 AS "version", sqltree_scores_bc157f9a.sqltree_2 AS "defaulted" 
FROM (SELECT id AS sqltree_0, CASE WHEN exam <= 61 THEN CASE WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END WHEN LOWER(TRIM(major)) = 'art' THEN 6 ELSE 7 END AS sqltree_1, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN exam <= 61 THEN CASE WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'law', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'art' THEN 0 ELSE 0 END AS sqltree_2 
FROM "freshman") AS sqltree_scores_bc157f9a;
CREATE VIEW weighted_numbers_live AS SELECT sqltree_scores_bfe9b035.sqltree_0 AS "id", sqltree_scores_bfe9b035.sqltree_1 AS "node_id", CASE sqltree_scores_bfe9b035.sqltree_1 WHEN 3 THEN 2.1709589041095954e0 WHEN 4 THEN 1.316493506493499e0 WHEN 6 THEN 2.333412698412693e0 WHEN 7 THEN 3.0624999999999774e0 END AS "prediction", 'weighted_numbers' AS "model", 1 AS "version", sqltree_scores_bfe9b035.sqltree_2 AS "defaulted" 
FROM (SELECT id AS sqltree_0, CASE WHEN exam <= 61 THEN CASE WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END WHEN LOWER(TRIM(major)) IN ('art', 'math') THEN 6 ELSE 7 END AS sqltree_1, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN exam <= 61 THEN CASE WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'math', 'law', '')) THEN 1 WHEN LOWER(TRIM(major)) IN ('art', 'math') THEN 0 ELSE 0 END AS sqltree_2 
FROM "freshman") AS sqltree_scores_bfe9b035;
CREATE VIEW counted_live AS SELECT sqltree_scores_c6f5a10b.sqltree_0 AS "id", sqltree_scores_c6f5a10b.sqltree_1 AS "node_id", CASE sqltree_scores_c6f5a10b.sqltree_1 WHEN 3 THEN '1' WHEN 4 THEN '0' WHEN 6 THEN '1' WHEN 7 THEN '1' END AS "prediction", CASE sqltree_scores_c6f5a10b.sqltree_1 WHEN 3 THEN 0.7857142857142857e0 WHEN 4 THEN 0.04e0 WHEN 6 THEN 0.7096774193548387e0 WHEN 7 THEN 1.0e0 END AS "probability", 'counted' AS "model", 1 AS "version", sqltree_scores_c6f5a10b.sqltree_2 AS "defaulted" 
FROM (SELECT id AS sqltree_0, CASE WHEN exam <= 61 THEN CASE WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END WHEN LOWER(TRIM(major)) = 'art' THEN 6 ELSE 7 END AS sqltree_1, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN exam <= 61 THEN CASE WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'law', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'art' THEN 0 ELSE 0 END AS sqltree_2 
FROM "freshman") AS sqltree_scores_c6f5a10b;
CREATE VIEW estimates_live AS SELECT sqltree_scores_d5cf4545.sqltree_0 AS "id", sqltree_scores_d5cf4545.sqltree_1 AS "node_id", CASE sqltree_scores_d5cf4545.sqltree_1 WHEN 3 THEN '1' WHEN 4 THEN '0' WHEN 5 THEN '1' END AS "prediction", CASE sqltree_scores_d5cf4545.sqltree_1 WHEN 3 THEN 0.6044170771756978e0 WHEN 4 THEN 0.370585836114201e0 WHEN 5 THEN 0.7645454545454545e0 END AS "probability", 'estimates' AS "model", 1 AS "version", sqltree_scores_d5cf4545.sqltree_2 AS "defaulted" 
FROM (SELECT id AS sqltree_0, CASE WHEN (exam > 60 OR exam IS NULL) THEN 5 WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END AS sqltree_1, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN (exam > 60 OR exam IS NULL) THEN 0 WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END AS sqltree_2 
FROM "freshman") AS sqltree_scores_d5cf4545;
CREATE VIEW card_live AS SELECT sqltree_scores_63b48bd9.sqltree_0 AS "id", sqltree_scores_63b48bd9.sqltree_1 AS "node_id", CASE sqltree_scores_63b48bd9.sqltree_1 WHEN 2 THEN '0' WHEN 3 THEN '1' WHEN 4 THEN '1' WHEN 5 THEN '1' END AS "prediction", CASE sqltree_scores_63b48bd9.sqltree_1 WHEN 2 THEN 0.072647749994e0 WHEN 3 THEN 0.576455241053e0 WHEN 4 THEN 0.919977987324e0 WHEN 5 THEN 0.985378082331e0 END AS "probability", 'card' AS "model", 1 AS "version", sqltree_scores_63b48bd9.sqltree_3 AS "defaulted", sqltree_scores_63b48bd9.sqltree_2 AS "points" 
FROM (SELECT id AS sqltree_0, CASE ((CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = 'law' THEN 11 ELSE 0 END + CASE WHEN exam > 65 AND TYPEOF(exam) != 'text' THEN 9 ELSE 0 END) + (11)) WHEN 1 THEN 2 WHEN 2 THEN 3 WHEN 3 THEN 3 WHEN 4 THEN 3 WHEN 5 THEN 3 WHEN 6 THEN 3 WHEN 7 THEN 3 WHEN 8 THEN 3 WHEN 9 THEN 3 WHEN 10 THEN 3 WHEN 11 THEN 3 WHEN 12 THEN 3 WHEN 13 THEN 4 WHEN 14 THEN 4 WHEN 15 THEN 4 WHEN 16 THEN 4 WHEN 17 THEN 4 WHEN 18 THEN 4 WHEN 19 THEN 4 WHEN 20 THEN 4 WHEN 21 THEN 5 WHEN 22 THEN 5 WHEN 23 THEN 5 WHEN 24 THEN 5 WHEN 25 THEN 5 WHEN 26 THEN 5 WHEN 27 THEN 5 WHEN 28 THEN 5 WHEN 29 THEN 5 WHEN 30 THEN 5 WHEN 31 THEN 5 END AS sqltree_1, (CASE WHEN exam <= 60 THEN -10 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = 'law' THEN 11 ELSE 0 END + CASE WHEN exam > 65 AND TYPEOF(exam) != 'text' THEN 9 ELSE 0 END) AS sqltree_2, CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'law', 'math', '')) THEN 1 ELSE 0 END AS sqltree_3 
FROM "freshman") AS sqltree_scores_63b48bd9;
CREATE VIEW net_live AS SELECT sqltree_scores_93f453f5.sqltree_0 AS "id", CASE (sqltree_scores_93f453f5.sqltree_1 + 1) WHEN 1 THEN 2 WHEN 2 THEN 3 WHEN 3 THEN 5 WHEN 4 THEN 3 WHEN 5 THEN 4 WHEN 6 THEN 6 WHEN 7 THEN 6 WHEN 8 THEN 6 WHEN 9 THEN 2 WHEN 10 THEN 3 WHEN 11 THEN 6 WHEN 12 THEN 3 WHEN 13 THEN 2 WHEN 14 THEN 4 WHEN 15 THEN 6 WHEN 16 THEN 4 END AS "node_id", CASE (sqltree_scores_93f453f5.sqltree_1 + 1) WHEN 1 THEN '0' WHEN 2 THEN '0' WHEN 3 THEN '1' WHEN 4 THEN '0' WHEN 5 THEN '1' WHEN 6 THEN '1' WHEN 7 THEN '1' WHEN 8 THEN '1' WHEN 9 THEN '0' WHEN 10 THEN '0' WHEN 11 THEN '1' WHEN 12 THEN '1' WHEN 13 THEN '0' WHEN 14 THEN '1' WHEN 15 THEN '1' WHEN 16 THEN '1' END AS "prediction", CASE (sqltree_scores_93f453f5.sqltree_1 + 1) WHEN 1 THEN 0.0e0 WHEN 2 THEN 0.444444444444e0 WHEN 3 THEN 0.75e0 WHEN 4 THEN 0.3125e0 WHEN 5 THEN 0.7e0 WHEN 6 THEN 1.0e0 WHEN 7 THEN 1.0e0 WHEN 8 THEN 0.926829268293e0 WHEN 9 THEN 0.0e0 WHEN 10 THEN 0.444444444444e0 WHEN 11 THEN 1.0e0 WHEN 12 THEN 0.518518518519e0 WHEN 13 THEN 0.212121212121e0 WHEN 14 THEN 0.714285714286e0 WHEN 15 THEN 0.9375e0 WHEN 16 THEN 0.62e0 END AS "probability", 'net' AS "model", 1 AS "version", sqltree_scores_93f453f5.sqltree_1 AS "cell" 
FROM (SELECT id AS sqltree_0, (CASE ((CASE WHEN LOWER(TRIM(major)) = 'law' THEN 1 ELSE 0 END + CASE WHEN LOWER(TRIM(major)) = 'math' THEN 2 ELSE 0 END + CASE WHEN ((LOWER(TRIM(major)) NOT IN ('art', 'law', 'math')) OR major IS NULL) THEN 3 ELSE 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 4 WHEN 3 THEN 8 WHEN 4 THEN 12 WHEN 5 THEN 0 WHEN 6 THEN 0 END + CASE ((CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != 'text' THEN -6 ELSE 0 END + CASE WHEN exam > 90 AND TYPEOF(exam) != 'text' THEN 12 WHEN exam > 80 AND TYPEOF(exam) != 'text' THEN 10 WHEN exam > 75 AND TYPEOF(exam) != 'text' THEN 9 WHEN exam > 70 AND TYPEOF(exam) != 'text' THEN 8 WHEN exam > 60 AND TYPEOF(exam) != 'text' THEN 6 WHEN exam > 50 AND TYPEOF(exam) != 'text' THEN 4 WHEN exam > 45 AND TYPEOF(exam) != 'text' THEN 3 WHEN exam > 40 AND TYPEOF(exam) != 'text' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != 'text' THEN -6 ELSE 0 END + CASE WHEN quiz > 95 AND TYPEOF(quiz) != 'text' THEN 12 WHEN quiz > 80 AND TYPEOF(quiz) != 'text' THEN 10 WHEN quiz > 75 AND TYPEOF(quiz) != 'text' THEN 9 WHEN quiz > 70 AND TYPEOF(quiz) != 'text' THEN 8 WHEN quiz > 60 AND TYPEOF(quiz) != 'text' THEN 6 WHEN quiz > 55 AND TYPEOF(quiz) != 'text' THEN 5 WHEN quiz > 40 AND TYPEOF(quiz) != 'text' THEN 3 WHEN quiz > 30 AND TYPEOF(quiz) != 'text' THEN 1 ELSE 0 END) + (13)) WHEN 1 THEN 0 WHEN 2 THEN 0 WHEN 3 THEN 0 WHEN 4 THEN 0 WHEN 5 THEN 0 WHEN 6 THEN 0 WHEN 7 THEN 0 WHEN 8 THEN 0 WHEN 9 THEN 1 WHEN 10 THEN 1 WHEN 11 THEN 1 WHEN 12 THEN 1 WHEN 13 THEN 1 WHEN 14 THEN 1 WHEN 15 THEN 1 WHEN 16 THEN 1 WHEN 17 THEN 1 WHEN 18 THEN 2 WHEN 19 THEN 2 WHEN 20 THEN 2 WHEN 21 THEN 2 WHEN 22 THEN 2 WHEN 23 THEN 2 WHEN 24 THEN 2 WHEN 25 THEN 2 WHEN 26 THEN 2 WHEN 27 THEN 2 WHEN 28 THEN 2 WHEN 29 THEN 2 WHEN 30 THEN 2 WHEN 31 THEN 2 WHEN 32 THEN 2 WHEN 33 THEN 2 WHEN 34 THEN 2 WHEN 35 THEN 2 WHEN 36 THEN 2 WHEN 37 THEN 2 END + CASE ((CASE WHEN exam IS NOT NULL AND TYPEOF(exam) != 'text' THEN 1 ELSE 0 END + CASE WHEN quiz IS NOT NULL AND TYPEOF(quiz) != 'text' THEN 1 ELSE 0 END) + (1)) WHEN 1 THEN 2 WHEN 2 THEN 0 WHEN 3 THEN 0 END) + (1)) WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 0 END) AS sqltree_1 
FROM "freshman") AS sqltree_scores_93f453f5;
CREATE VIEW marks_live AS SELECT sqltree_scores_e166a5cf.sqltree_0 AS "id", CASE WHEN (sqltree_scores_e166a5cf.sqltree_1 >= 0) THEN 1 ELSE 0 END AS "node_id", CASE WHEN (sqltree_scores_e166a5cf.sqltree_1 >= 0) THEN '1' ELSE '0' END AS "prediction", CASE WHEN (sqltree_scores_e166a5cf.sqltree_1 >= 0) THEN 0.8688524590163934e0 ELSE 0.23076923076923078e0 END AS "probability", 'marks' AS "model", 1 AS "version", sqltree_scores_e166a5cf.sqltree_1 AS "distance" 
FROM (SELECT id AS sqltree_0, ((0.008587663e0 * COALESCE(CASE WHEN (TYPEOF(exam) != 'text') THEN exam END, 0) + 0.001412337e0 * COALESCE(CASE WHEN (TYPEOF(quiz) != 'text') THEN quiz END, 0) - (0.55427426e0)) / 0.870302542816e0) AS sqltree_1 
FROM "freshman") AS sqltree_scores_e166a5cf;
COMMIT;
