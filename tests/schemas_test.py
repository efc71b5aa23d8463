#!/usr/bin/python3
"""Every example's document, and a project, must follow the published JSON Schemas."""
import json
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema

TACTUS = sys.argv.pop(1)
TESTS = Path(__file__).resolve().parent
SCHEMAS = TESTS.parent / "docs" / "schemas"


def tactus(*words):
    return subprocess.run([TACTUS, *words], capture_output=True, text=True, check=True).stdout


def validate(document, name):
    file = SCHEMAS / f"{name}.schema.json"
    schema = json.loads(file.read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    resolver = jsonschema.RefResolver(file.as_uri(), schema)
    jsonschema.Draft202012Validator(schema, resolver=resolver).validate(document)


class Schemas(unittest.TestCase):
    def test_results(self):
        with tempfile.TemporaryDirectory() as folder:
            commands = [shlex.split(line)[1:] for line in tactus("examples", "--write", folder).splitlines()]
            commands += [["info", words[1]] for words in commands if words[0] in ("impacts", "spans", "sync")]
            for words in commands:
                with self.subTest(words):
                    validate(json.loads(tactus(*words, "--json")), words[0])
        self.assertEqual(len({words[0] for words in commands}), 8)

    def test_project(self):
        validate(json.loads((TESTS / "app/cli/fixtures/format-1.tactus").read_text()), "project")

    def test_a_wrong_document_is_refused(self):
        with self.assertRaises(jsonschema.ValidationError):
            validate({"schema": "tactus.impacts/1", "events": []}, "impacts")


unittest.main()
