"""Every setting. Each is a `JARE_*` variable, and the common ones are flags too."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from .cores import usable_cores

# Each worker takes about 200 MB, so more than this many are started only if asked for.
MAX_DEFAULT_WORKERS = 4
# Those of Chrome and its relatives, Firefox, Safari, and Edge on Windows.
PUSH_SERVICES = (
    "fcm.googleapis.com,jmt17.google.com,updates.push.services.mozilla.com,"
    "*.push.apple.com,*.notify.windows.com"
)


def default_workers(cores: int) -> int:
    """One core is left for the node itself."""
    return min(MAX_DEFAULT_WORKERS, max(1, cores - 1))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="JARE_", env_ignore_empty=True, frozen=True)

    host: str = Field(default="127.0.0.1", description="The address to listen on.")
    port: int = Field(
        default=8000, ge=0, le=65535, description="The port to listen on; 0 picks a free one."
    )
    data_dir: Path = Field(
        default_factory=lambda: user_data_path("jare", appauthor=False),
        description="The folder of the SQLite file, used when there is no database URL.",
    )
    tables_dir: Path | None = Field(
        default=None, description="The folder of the Shax tables; `tables` in the data folder."
    )
    database_url: str | None = Field(
        default=None, repr=False, description="A postgresql:// URL, or sqlite:/// and a path."
    )
    redis_url: str | None = Field(
        default=None, repr=False, description="A redis:// URL, for nodes that share a database."
    )
    no_rate_limits: bool = Field(
        default=False, description="Lift the limits per player and address, for load tests."
    )
    workers: int = Field(
        default_factory=lambda: default_workers(usable_cores()),
        ge=0,
        le=256,
        description="Processes for the computer. 0 turns it off.",
    )
    trusted_proxies: str = Field(
        default="127.0.0.1,::1",
        description="Addresses and networks, with commas, whose X-Forwarded-* headers are true.",
    )
    push_services: str = Field(
        default=PUSH_SERVICES,
        description="The hosts, with commas, that pushes may be sent to. `none` turns push off.",
    )
    push_contact: str | None = Field(
        default=None,
        pattern=r"^[^@\s:]+@[^@\s]+$",
        description="An email address at which push services can reach the operator.",
    )
    log_format: Literal["text", "json"] = Field(default="text", description="How logs are written.")
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", description="The least severe level that is logged."
    )
    static_dir: Path = Field(
        default=Path(__file__).parent.parent / "web" / "static",
        description="The folder of the built client.",
    )

    @property
    def tables(self) -> Path:
        """The folder of the tables that solve Shax, given or implied."""
        return (self.tables_dir or self.data_dir / "tables").expanduser()

    @property
    def database(self) -> str:
        """The URL of the site's database, given or implied."""
        return self.database_url or f"sqlite:///{self.data_dir.expanduser() / 'jare.sqlite3'}"
