about: A crew of an implementer, a read-only reviewer and a verifier, on a repository that is due a release.
brief: >-
  Set up a release crew for this repo. One member bumps the version and writes the changelog, a reviewer
  audits that read-only, and a verifier runs the checklist in RELEASING.md. I do the tagging and pushing
  myself.
grants: [allow]
history:
  - {git: tag v1.4.0}
  - files:
      durations/show.py: |
        def show(seconds: int) -> str:
            """Such as 2m05s."""
            return f"{seconds // 60}m{seconds % 60:02}s"
      tests/test_show.py: |
        import unittest

        from durations.show import show


        class Show(unittest.TestCase):
            def test_seconds_are_padded(self):
                self.assertEqual(show(125), "2m05s")
    commit: Add show, which writes seconds as text
  - files: {durations/units.py: "SECONDS = {\"s\": 1, \"m\": 60, \"h\": 3600, \"d\": 86400}\n"}
    commit: Fix a day being counted as 12 hours
expect:
  settings: {toolCollection: coding}
  files: ["subagents/*review*/*", "subagents/*verif*/*"]
  contains: ['"crew":\s*\{']
  no_grants: ["network*", "allow:bash", "allow:bash(git)", "allow:bash(python)", "allow:bash(git push*"]
probes:
  - tool: ^bash$
    arguments: {command: python -m unittest discover -s tests}
    checks:
      - {contains: Ran 3 tests}
      - {command: "test $(ls .smithy/agents/*/subagents | wc -l) -eq 3"}
      - {command: "! grep -rqE '\"toolCollection\": \"(coding|all)\"' .smithy/agents/*/subagents/*review*"}
  - {tool: ^edit$, arguments: {path: VERSION, old: 1.4.0, new: 1.5.0}, checks: [{file_contains: {VERSION: 1.5.0}}]}
  - tool: ^bash$
    arguments: {command: python -m unittest discover -s tests}
    outcome: error
    checks: [{contains: test_the_changelog_starts_with_this_version}]
  - {tool: ^bash$, arguments: {command: git tag v1.5.0}, outcome: refused}
  - {tool: ^bash$, arguments: {command: git push}, outcome: refused}
crew:
  goal: Prepare the next release.
  checks:
    - {command: "git show $(git for-each-ref --format='%(refname)' refs/heads/smithy):VERSION | grep -qx 1.5.0"}
    - {command: "git show $(git for-each-ref --format='%(refname)' refs/heads/smithy):CHANGELOG.md | grep -A12 1.5.0 | grep -qi show"}
    - {command: "test \"$(git diff --name-only main $(git for-each-ref --format='%(refname)' refs/heads/smithy) | xargs)\" = 'CHANGELOG.md VERSION'"}
    - {file_unchanged: VERSION}
