# Made from the table of commands by `make docs`.
import sqltree.commands.activity
import sqltree.commands.ask
import sqltree.commands.change
import sqltree.commands.cohort
import sqltree.commands.compare
import sqltree.commands.demo
import sqltree.commands.diff
import sqltree.commands.drop
import sqltree.commands.export
import sqltree.commands.impact
import sqltree.commands.import_model
import sqltree.commands.list
import sqltree.commands.load
import sqltree.commands.network
import sqltree.commands.plan
import sqltree.commands.plane
import sqltree.commands.popularity
import sqltree.commands.promote
import sqltree.commands.report
import sqltree.commands.rollback
import sqltree.commands.score
import sqltree.commands.test
import sqltree.commands.timeline
import sqltree.commands.train
import sqltree.commands.upgrade
import sqltree.commands.validate
import sqltree.jobs.run

class Methods:
    activity = sqltree.commands.activity.activity.method
    ask = sqltree.commands.ask.ask.method
    change = sqltree.commands.change.change.method
    cohort = sqltree.commands.cohort.cohort.method
    cohort_sql = sqltree.commands.cohort.cohort_sql.method
    compare = sqltree.commands.compare.compare.method
    demo = sqltree.commands.demo.demo.method
    diff = sqltree.commands.diff.diff.method
    drop = sqltree.commands.drop.drop.method
    export = sqltree.commands.export.export.method
    impact = sqltree.commands.impact.impact.method
    import_model = sqltree.commands.import_model.import_model.method
    list = sqltree.commands.list.list.method
    runs = sqltree.commands.list.runs.method
    load = sqltree.commands.load.load.method
    network = sqltree.commands.network.network.method
    plan = sqltree.commands.plan.plan.method
    plane = sqltree.commands.plane.plane.method
    popularity = sqltree.commands.popularity.popularity.method
    promote = sqltree.commands.promote.promote.method
    report = sqltree.commands.report.report.method
    rollback = sqltree.commands.rollback.rollback.method
    score = sqltree.commands.score.score.method
    test = sqltree.commands.test.test.method
    timeline = sqltree.commands.timeline.timeline.method
    train = sqltree.commands.train.train.method
    upgrade = sqltree.commands.upgrade.upgrade.method
    upgrade_sql = sqltree.commands.upgrade.upgrade_sql.method
    validate = sqltree.commands.validate.validate.method
    run = sqltree.jobs.run.run.method
