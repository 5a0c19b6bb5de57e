"""`sqltree plane`: fit the drop-deadline plane, and store it."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.fitting import fit_and_store
from sqltree.commands.steps import JobStep, Stage
from sqltree.kinds.plane.kind import PlaneKind, TrainedPlane
from sqltree.options.training import FitPlane


@command(
    FitPlane,
    examples=[
        "plane drop --table gradebook --target final --pass-mark 70 --features midterm "
        '--group "homework=hw*" --group quizzes=q1,q2 --full-marks quizzes=10'
    ],
    step=JobStep(Stage.FIT, model_option="name"),
)
def plane(databases: Databases, options: FitPlane) -> TrainedPlane:
    """Find the weighted mean of marks that best foretells a pass, and store it as MODEL."""
    trained: TrainedPlane = fit_and_store(databases, PlaneKind(), options)
    return trained
