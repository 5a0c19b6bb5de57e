#!/bin/sh
# The worked example of docs/methods/learners.md, on synthetic disciplines. It writes to the current folder.
set -e
here=$(dirname "$0")
export SQLTREE_DB=disciplines.sqlite

python "$here/make_data.py" > synthetic_disciplines.csv
sqltree load synthetic_disciplines.csv --table disciplines --replace
sqltree train classes --table disciplines --target class --where "year = 2012 AND discipline < 'D450'" \
    --algorithm weighted --weights "$here/weights.csv" --associations pca --tune-t
sqltree test classes --table disciplines --where "year = 2012 AND discipline >= 'D450'"
for year in 2012 2013; do
    sqltree score classes --table disciplines --key discipline --where "year = $year" --into "classes_$year"
done
python -c "
import pandas, sqlite3, sys
changes = pandas.read_sql(sys.stdin.read(), sqlite3.connect('$SQLTREE_DB'))
print(len(changes), 'disciplines changed class:', changes.to_string(index=False), sep='\n')
" < "$here/changes.sql"
