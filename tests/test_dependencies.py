"""Each stage's code dependencies in `dvc.yaml` cover everything that the stage imports."""

import shutil
import sys
from pathlib import PurePosixPath

import grimp
import pytest
from dvc.repo import Repo
from support import RELEASED_DIRECTORY, ROOT

from precis.core.paths import get_code_hash_path
from precis.core.pipeline import HASHED_STAGES, compute_code_hash, list_code_dependencies
from precis.core.storage import read_yaml

DEFINITIONS = read_yaml(ROOT / "dvc.yaml")["stages"]
CACHED_STAGES = [name for name, stage in DEFINITIONS.items() if not stage.get("always_changed")]
# Additions are imported by name at run time, so the static graph has no edge to them.
DYNAMIC_PACKAGES = ("precis.additions", "precis.additions.rerankers")


@pytest.fixture(scope="module")
def import_graph():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [str(ROOT), *sys.path])
        graph = grimp.build_graph("precis", "stages", cache_dir=None)
    # The registry imports an architecture by name.
    for architecture in graph.find_children("precis.models.architectures"):
        graph.add_import(importer="precis.models.registry", imported=architecture)
    # The shipped selector reads its weights and its vocabulary from this directory.
    graph.add_import(importer="precis.reranking.shipped_selector", imported="precis.shipped")
    # The `report` stage runs notebooks, which import the reporting modules.
    for module in graph.find_descendants("precis.reporting"):
        graph.add_import(importer="stages.report", imported=module)
    return graph


def list_dependency_modules(stage):
    paths = (PurePosixPath(path) for path in list_code_dependencies(stage, ROOT))
    return {".".join(path.with_suffix("").parts).removeprefix("src.") for path in paths}


@pytest.mark.parametrize("stage", CACHED_STAGES)
def test_stage_lists_exactly_the_packages_that_it_imports(stage, import_graph):
    script = f"stages.{stage}"
    imported_modules = {script, *import_graph.find_upstream_modules(script)}
    imported_packages = {".".join(module.split(".")[:2]) for module in imported_modules}
    if stage == "plan":
        imported_packages = imported_packages.union(*map(list_dependency_modules, HASHED_STAGES))
    assert list_dependency_modules(stage).difference(DYNAMIC_PACKAGES) == imported_packages


def test_stage_with_code_outside_its_deps_depends_on_the_hash_of_that_code():
    definitions = {name: stage.get("do", stage) for name, stage in DEFINITIONS.items()}
    assert {name for name, stage in definitions.items() if "meta" in stage} == set(HASHED_STAGES)
    for name in HASHED_STAGES:
        assert get_code_hash_path(name).as_posix() in definitions[name]["deps"]


def test_entry_point_imports_only_packages_that_every_stage_lists(import_graph):
    imported_modules = import_graph.find_upstream_modules("stages.__main__")
    imported_packages = {".".join(module.split(".")[:2]) for module in imported_modules}
    assert all(imported_packages <= list_dependency_modules(stage) for stage in CACHED_STAGES)


@pytest.mark.parametrize("stage", ["train", "decode", "probe"])
def test_editing_a_reranker_or_a_report_reruns_no_model(stage):
    packages = {"reranking", "additions", "additions.rerankers", "reporting", "summarization"}
    packages |= {"shipped", "layout", "faithfulness"}
    assert list_dependency_modules(stage).isdisjoint(f"precis.{name}" for name in packages)


def test_dvc_manages_no_path_in_data_and_no_directory_outside_artifacts():
    outputs = [
        output
        for stage in DEFINITIONS.values()
        for field in ("outs", "metrics", "plots")
        for output in stage.get("do", stage).get(field, [])
    ]
    outputs.remove({"reports/${study.name}": {"persist": True, "cache": False}})
    for output in outputs:
        path = PurePosixPath(output if isinstance(output, str) else next(iter(output)))
        is_file = path.suffix in (".json", ".csv", ".parquet", ".npz")
        assert path.parts[0] == "artifacts" or (path.parts[0] in ("models", "results") and is_file)


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASED_DIRECTORY.iterdir()))
def test_pipeline_names_only_parameters_that_every_release_has(release, tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))
    for path in (ROOT / "dvc.yaml", RELEASED_DIRECTORY / release / "params.yaml"):
        shutil.copy(path, tmp_path)
    monkeypatch.chdir(tmp_path)
    with Repo.init(no_scm=True) as repository:
        dependencies = [params for stage in repository.index.stages for params in stage.params]
        assert dependencies
        for dependency in dependencies:
            assert set(dependency.params) <= dependency.read_params().keys()


def test_checkpoint_key_changes_with_listed_code_only(tmp_path):
    shutil.copy(ROOT / "dvc.yaml", tmp_path)
    for directory in ("src", "stages"):
        shutil.copytree(ROOT / directory, tmp_path / directory)

    def changes_hash(path):
        original_hash = compute_code_hash("train", tmp_path)
        (tmp_path / path).parent.mkdir(exist_ok=True)
        with (tmp_path / path).open("a") as file:
            file.write("# edited\n")
        return compute_code_hash("train", tmp_path) != original_hash

    assert changes_hash("src/precis/text/examples.py")
    assert changes_hash("src/precis/models/architectures/pointer.py")
    assert changes_hash("stages/train.py")
    assert not changes_hash("src/precis/reranking/rerankers.py")
    assert not changes_hash("src/precis/models/__pycache__/base.cpython-311.pyc")
