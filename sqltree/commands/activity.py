"""`sqltree activity`: add columns that summarise each row's dated records up to a cut."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from sqltree.activity.building import PURPOSE, BuiltActivity, build_activity, prepare_activity
from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import Destination, JobStep, Stage
from sqltree.model.notices import ROWS, Notice, rows_notices
from sqltree.options.activity import Activity
from sqltree.render.terminal import percent, plural, table
from sqltree.results import Document, Result

_USUAL_OVERLAP = 0.5


@dataclass(frozen=True)
class ActivityResult(BuiltActivity, Result):
    """The table that was made, with the account of its rows and of the events."""

    def document(self) -> Document:
        return {field.name: getattr(self, field.name) for field in fields(BuiltActivity)}

    def text(self) -> str:
        counts = {
            "events read": self.events,
            "events that match no row": self.events_unmatched,
            "events with no time": self.events_without_time,
            "rows with an event by then": self.rows_with_events,
            "rows with none": self.rows - self.rows_with_events - self.rows_without_cut,
        }
        return (
            f"Made {self.table}: {plural(self.rows, 'row')} as of {self.as_of}, "
            f"with {', '.join(self.columns)}.\n\n"
            + table(["", "count"], ([words, f"{n:,}"] for words, n in counts.items()))
        )


class _ActivityStep(JobStep[Activity, ActivityResult]):
    """`[activity]` in a job."""

    def reads(self, options: Activity) -> Sequence[str]:
        return [options.table, options.events]

    def writes(self, options: Activity) -> Destination:
        return Destination(options.into, PURPOSE)

    def rehearse(self, databases: Databases, options: Activity) -> None:
        with databases.database.session() as session:
            prepare_activity(session, options)


@command(
    Activity,
    examples=[
        "activity work --table enrolments --events submissions --key student_id --time day "
        "--as-of 28 --values score --into week4",
        "activity logins --table students --events logins --key student_id --time logged_at "
        "--as-of term_start --plus-days 28 --recent 7,14 --into week4",
    ],
    step=_ActivityStep(Stage.PREPARE),
)
def activity(databases: Databases, options: Activity) -> ActivityResult:
    """Copy a table, with columns that summarise each row's dated records up to a cut."""
    built = build_activity(databases.database, options)
    return ActivityResult(**vars(built), notices=_notices(built))


def _notices(built: BuiltActivity) -> list[Notice]:
    notices = [
        *rows_notices(f"Left out {ROWS} that had ended by then.", built.rows_ended),
        *rows_notices(f"Left the new columns blank in {ROWS} with no cut.", built.rows_without_cut),
        *rows_notices(f"No event can match {ROWS} with no key.", built.rows_without_key),
    ]
    if built.keys_folded:
        text = "Some keys match only without their letter case, blanks or leading zeros."
        notices.append(Notice(f"{text} They were matched so."))
    if built.key_overlap is not None and built.key_overlap < _USUAL_OVERLAP:
        text = (
            f"The table and the events share only {percent(built.key_overlap, 0)} of the keys "
            "that they could, so a count of 0 may be a gap in the records."
        )
        notices.append(Notice(text, advice="Check --key.", is_warning=True))
    if not built.rows_with_events:
        advice = "Check --as-of and --events-where."
        notices.append(Notice("No row has an event by then.", advice=advice, is_warning=True))
    if built.earlier_cut:
        text = (
            f"'{built.table}' was cut at {built.earlier_cut} until now, so a scoring view that "
            "was made on it then gives wrong scores."
        )
        notices.append(Notice(text, advice="Give each cut a table of its own.", is_warning=True))
    return notices
