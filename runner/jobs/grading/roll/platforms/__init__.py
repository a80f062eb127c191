"""The downloads of learning platforms. Each reader says whose a file is, and what its student called it."""

from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.platforms import blackboard, brightspace, canvas, gradescope, moodle
from runner.jobs.grading.roll.records import Student

_READERS = {
    "moodle": moodle.read,
    "blackboard": blackboard.read,
    "brightspace": brightspace.read,
    "gradescope": gradescope.read,
    "canvas": canvas.read,
}


def read_download(files: list[HandedFile], title: str) -> tuple[list[Student], list[HandedFile]]:
    """Gives the students of a folder or zip that is called `title`, and the files that no platform accounts for."""
    files_in_title = [file._replace(parts=(title, *file.parts)) for file in files]
    readings = {platform: uploads for platform, read in _READERS.items() if (uploads := list(read(files_in_title)))}
    # A student's own files may have any names, so the reading that starts nearest the top is the platform's.
    platform = min(
        readings, key=lambda name: (min(each.depth for each in readings[name]), -len(readings[name])), default=""
    )
    uploads = readings.get(platform, [])
    students: dict[tuple[str, str], Student] = {}
    for upload in uploads:
        home = upload.file.shown_folder(upload.depth + 1)
        student = students.setdefault(
            (upload.student, upload.id), Student(upload.student, upload.id, home, [], platform=platform)
        )
        if upload.parts:
            student.files.append(upload.file._replace(parts=upload.parts, when=upload.when))
    accounted = {upload.file.shown for upload in uploads}
    return list(students.values()), [file for file in files if file.shown not in accounted]
