"""`sqltree plane`: fit the drop-deadline plane, and store it."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import NewVersion, version_notices
from sqltree.commands.steps import JobStep, Stage
from sqltree.kinds.plane.fitting import fit
from sqltree.kinds.plane.kind import PlaneModel
from sqltree.options.training import FitPlane


@command(
    FitPlane,
    examples=[
        "plane drop --table gradebook --target final --pass-mark 70 --features midterm "
        '--group "homework=hw*" --group quizzes=q1,q2 --full-marks quizzes=10'
    ],
    step=JobStep(Stage.FIT, model_option="name"),
)
def plane(databases: Databases, options: FitPlane) -> NewVersion[PlaneModel]:
    """Find the weighted mean of marks that best foretells a pass, and store it as MODEL."""
    trained = PlaneModel(fit(databases.database, databases.store, options))
    return NewVersion(trained=trained, notices=version_notices(databases, trained))
