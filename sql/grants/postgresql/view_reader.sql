-- For dashboards and analysts. The views hold exact counts, however small the group.
CREATE ROLE sqltree_view_reader;
GRANT USAGE ON SCHEMA public TO sqltree_view_reader;
GRANT SELECT ON sqltree_rules, sqltree_models, sqltree_leaves, sqltree_class_counts,
    sqltree_test_results, sqltree_leaf_tests, sqltree_scorecards,
    sqltree_means, sqltree_mean_tests TO sqltree_view_reader;

-- ALTER ROLE sqltree_view_reader LOGIN PASSWORD '...';
