-- Made by sqltree from classes@1, for sqlite.
SELECT id,
  node_id,
  CASE node_id WHEN 3 THEN '1' WHEN 4 THEN '0' WHEN 6 THEN '1' WHEN 7 THEN '1' END AS prediction,
  CASE node_id WHEN 3 THEN 0.7857142857142857e0 WHEN 4 THEN 0.03125e0 WHEN 6 THEN 0.7142857142857143e0 WHEN 7 THEN 1.0e0 END AS probability,
  'classes' AS model,
  1 AS version,
  defaulted AS defaulted
FROM (
  SELECT id,
    CASE WHEN exam <= 61 THEN CASE WHEN LOWER(TRIM(major)) = 'law' THEN 3 ELSE 4 END WHEN LOWER(TRIM(major)) = 'art' THEN 6 ELSE 7 END AS node_id,
    CASE WHEN (exam IS NULL OR TYPEOF(exam) = 'text') THEN 1 WHEN exam <= 61 THEN CASE WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('law', 'art', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'law' THEN 0 ELSE 0 END WHEN (LOWER(TRIM(major)) = '' OR major IS NULL) THEN 1 WHEN (LOWER(TRIM(major)) NOT IN ('art', 'law', 'math', '')) THEN 1 WHEN LOWER(TRIM(major)) = 'art' THEN 0 ELSE 0 END AS defaulted
  FROM freshman scored
) routed
