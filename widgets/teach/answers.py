"""A task's right answers, in words."""

from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.syllabus import Syllabus
from widgets.table.drawing import drawing_for
from widgets.teach.wording import in_brief

_ANSWERS_SPELT_OUT = 4


def describe(exercise: Exercise, move: str) -> str:
    position = exercise.position
    return drawing_for(position.name).describe(position.view(position.to_move), move)


def _every_right_move(task: Exercise) -> str:
    def sentences(moves: list[str]) -> list[str]:
        spelt = {move: describe(task, move) for move in moves}
        return in_brief(spelt) if len(spelt) > _ANSWERS_SPELT_OUT else list(spelt.values())

    moves = task.right_moves()
    right = sentences(moves)
    if len(right) > _ANSWERS_SPELT_OUT:
        wrong = sentences([str(m) for m in task.position.legal_moves() if str(m) not in moves])
        if len(wrong) < len(right):
            return "Any legal move is right" + (", except: " + " ".join(wrong) if wrong else ".")
    return " Or: ".join(right)


def answer(task: Exercise | Quiz) -> str:
    if isinstance(task, Quiz):
        return task.answer
    if task.takes_one_move:
        return _every_right_move(task)
    stage, words = task.course.start, []
    for move in task.solution:
        game = stage.game
        words.append(drawing_for(game.name).describe(game.view(game.to_move), move))
        stage = task.course.after(stage, move)
    return "For example: " + " ".join(words)


def positions(lesson: Syllabus) -> dict[str, tuple[int, Exercise]]:
    """The exercises that one move answers, with their chapters: a class can vote on these."""
    return {
        step.task: (step.chapter, step.screen)
        for step in lesson.steps
        if isinstance(step.screen, Exercise) and step.screen.takes_one_move
    }
