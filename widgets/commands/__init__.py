"""The `vikings` command."""
