"""Exporting a report never destroys a file that the user wrote or edited."""

from hypothesis import given
from hypothesis import strategies as st

from precis.reporting.export import MANIFEST_FILE, export_files, remove_exported_files

NAMES = st.sampled_from(["README.md", "notes.md", "figures/a.png", "pointer/figures/b.png"])


def write_files(directory, files):
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)


def read_files(directory):
    paths = (path for path in directory.rglob("*") if path.is_file() and path.name != MANIFEST_FILE)
    return {path.relative_to(directory).as_posix(): path.read_text() for path in paths}


def export_report(files, source, destination):
    write_files(source, files)
    remove_exported_files(destination)
    export_files(source, destination)


def test_outdated_pages_are_removed_and_user_files_stay_in_place(tmp_path):
    destination = tmp_path / "report"
    export_report({"README.md": "1", "pointer/figures/b.png": "1"}, tmp_path / "1", destination)
    write_files(destination, {"notes.md": "user"})
    export_report({"README.md": "2"}, tmp_path / "2", destination)
    assert read_files(destination) == {"README.md": "2", "notes.md": "user"}
    assert not (destination / "pointer").exists()


@given(st.lists(st.tuples(st.sets(NAMES), st.sets(NAMES, min_size=1)), max_size=3))
def test_every_user_edit_survives_and_the_report_is_current(tmp_path_factory, rounds):
    destination = tmp_path_factory.mktemp("report")
    for index, (edited_names, report_names) in enumerate(rounds):
        write_files(destination, {name: f"user {index} {name}" for name in edited_names})
        user_texts = {text for text in read_files(destination).values() if text.startswith("user")}
        report = dict.fromkeys(report_names, f"generated {index}")
        export_report(report, tmp_path_factory.mktemp("rendered"), destination)
        files = read_files(destination)
        assert report.items() <= files.items()
        assert set(files.values()) == {*user_texts, f"generated {index}"}
