-- For dashboards and analysts. The views hold exact counts, however small the group.
CREATE USER IF NOT EXISTS sqltree_view_reader ACCOUNT LOCK;
GRANT SELECT ON sqltree_rules TO sqltree_view_reader;
GRANT SELECT ON sqltree_models TO sqltree_view_reader;
GRANT SELECT ON sqltree_leaves TO sqltree_view_reader;
GRANT SELECT ON sqltree_class_counts TO sqltree_view_reader;
GRANT SELECT ON sqltree_test_results TO sqltree_view_reader;
GRANT SELECT ON sqltree_leaf_tests TO sqltree_view_reader;
GRANT SELECT ON sqltree_means TO sqltree_view_reader;
GRANT SELECT ON sqltree_mean_tests TO sqltree_view_reader;
GRANT SELECT ON sqltree_scorecards TO sqltree_view_reader;

-- ALTER USER sqltree_view_reader IDENTIFIED BY '...' ACCOUNT UNLOCK;
