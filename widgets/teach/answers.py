"""A task's right answers, in words."""

from vikinglib.engine.text import counted
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.syllabus import Syllabus
from widgets.table.drawing import drawing_for

_ANSWERS_LISTED = 4


def describe(exercise: Exercise, move: str) -> str:
    position = exercise.position
    return drawing_for(position.name).describe(position.view(position.to_move), move)


def answer(task: Exercise | Quiz) -> str:
    if isinstance(task, Quiz):
        return task.answer
    if task.takes_one_move:
        right = task.right_moves()
        more = len(right) - _ANSWERS_LISTED
        others = f" Or one of {counted(more, 'other move')}." if more > 0 else ""
        return " Or: ".join(describe(task, move) for move in right[:_ANSWERS_LISTED]) + others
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
