"""A study in its own directory, and the real commands that tests run in it."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

from precis.config.loading import load_config
from precis.config.presets import write_preset
from precis.core.paths import PIPELINE_FILE
from precis.core.storage import read_yaml
from precis.corpus.synthetic import generate_splits
from stages.__main__ import run_stage

SPLIT_SIZES = {"train": 120, "validation": 6, "test": 8}
TINY_PRESET = {
    "study": {"name": "tiny"},
    "data": {"train": None, "validation": None, "test": None},
    "text": {"max_input": 40, "max_sentences": 3, "max_output": 16},
    "network": {"word_dim": 16, "hidden": 16, "attention": 8, "cnn_maps": [4, 4, 4]},
    "pointer": {"max_input": 60, "max_output": 16, "hidden": 8, "focus": 32, "batch_size": 8},
    "headlines": {
        **{"word_dim": 8, "hidden": 8, "epochs": 1, "pointer_epochs": 1, "word2vec_epochs": 1},
        **{"vocabularies": [20, 40], "optimizer_pairs": 200, "overfit_epochs": 2},
    },
    "decode": {"articles": 6, "min_length": 5},
    "train": {"batch_size": 4, "max_epochs": 4},
}


class Study:
    def __init__(self, root, **environment):
        self.root = root
        root.mkdir()
        self.environment = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "NLTK_DATA": str(root.parent / "no-nltk-data"),
            "DVC_SITE_CACHE_DIR": str(root.parent / "dvc-site"),
            "GIT_CONFIG_GLOBAL": os.devnull,
            "HF_HUB_OFFLINE": "1",
            **environment,
        }

    def start_command(self, command, **options):
        return subprocess.Popen(
            command.split(),
            cwd=self.root,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            **options,
        )

    def run_command(self, command, expect_success=True, **options):
        process = self.start_command(command, **options)
        output = process.communicate()[0]
        assert (process.returncode == 0) == expect_success, output
        return output

    def collect_executed_stages(self, command):
        """Run a DVC command and return the stages that ran, except the always-run `source`."""
        return set(re.findall(r"Running stage '(.+)'", self.run_command(command))) - {"source"}

    def read_text(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def write_corpus(self, directory, transform_row=lambda row: row):
        """Write synthetic stories as one JSON Lines file per split."""
        (self.root / directory).mkdir(parents=True)
        for split, story in generate_splits(SPLIT_SIZES, 1):
            row = {"id": story.id, "article": story.article, "highlights": story.summary}
            with (self.root / directory / f"{split}.jsonl").open("a") as file:
                print(json.dumps(transform_row(row)), file=file)

    def set_parameters(self, values):
        write_preset(values, self.root / "params.yaml")

    def edit_parameters(self, edit):
        values = read_yaml(self.root / "params.yaml", keep_comments=True)
        edit(values)
        YAML().dump(values, self.root / "params.yaml")

    def keep_searches(self, *names):
        """Remove all other searches, and the models and datasets that only they use."""

        def filter_sections(values):
            values["searches"] = {name: values["searches"][name] for name in names}
            models = [search["model"] for search in values["searches"].values()]
            values["models"] = {name: values["models"][name] for name in models}
            datasets = [model["dataset"] for model in values["models"].values()]
            values["datasets"] = {name: values["datasets"][name] for name in datasets}

        self.edit_parameters(filter_sections)

    def run_and_commit(self):
        """Run `dvc repro` and commit the result, which `reset` restores."""
        self.run_command("git commit --all -m Configure")
        self.run_command("dvc repro")
        assert self.run_command("git status --porcelain").split() == ["??", "dvc.lock"]
        self.commit_run()
        return self

    def commit_run(self):
        """Commit `dvc.lock`, and copy `reports/`, which DVC does not cache."""
        self.run_command("git add dvc.lock")
        self.run_command("git commit -m Run")
        shutil.copytree(self.root / "reports", self.root.parent / "reports", dirs_exist_ok=True)

    def reset(self):
        for name in ("models", "reports"):
            shutil.rmtree(self.root / name)
        shutil.copytree(self.root.parent / "reports", self.root / "reports")
        self.run_command("git reset --hard")
        self.run_command("git clean --force")
        self.run_command("dvc checkout --force")


def run_all_stages(skipped_stages=()):
    """Run the stages of the study in the working directory in this process, without DVC."""
    config = load_config()
    for stage, definition in read_yaml(PIPELINE_FILE)["stages"].items():
        if "foreach" in definition:
            for name in getattr(config, definition["foreach"].strip("${}")):
                run_stage(stage, name)
        elif stage not in skipped_stages:
            run_stage(stage)


def install_wheel(project_root, directory):
    """Build the wheel offline, install it under `directory` and return its import path."""
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "wheel", *offline, "--wheel-dir", directory, project_root], check=True)
    target = directory / "site"
    wheels = directory.glob("*.whl")
    subprocess.run([*pip, "install", *offline, "--target", target, *wheels], check=True)
    return str(target)


def kill_process_group(process):
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
