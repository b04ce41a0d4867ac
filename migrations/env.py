"""Alembic's entry point. `runtime/migrate.py` hands it a connection that holds the lock."""

from alembic import context

from jare_server.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
context.run_migrations()
