"""Pushes notifications to devices, as jobs, and answers push services as RFC 8030 asks."""

import asyncio
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from hashlib import blake2b
from http import HTTPStatus
from typing import NamedTuple

import msgspec
import structlog

from jare_server.inbox import queries as notifications
from jare_server.inbox.inbox import items
from jare_server.inbox.queries import Stored
from jare_server.runtime import job_queries
from jare_server.runtime.job_queries import Job
from jare_server.runtime.services import Runtime
from jare_server.runtime.settings import Settings
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import DAY_MS, SECOND_MS

from . import queries
from .addresses import PushServices, host_of
from .attention import Attention
from .client import Answer, PushClient
from .encryption import seal
from .keys import site_keys
from .limits import PushLimits
from .queries import Subscription
from .wording import Wording

log = structlog.get_logger()

PUSH_JOB = "push"
# Push services keep a message for four weeks at most.
LONGEST_MS = 28 * DAY_MS
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_BUSY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class _Push(NamedTuple):
    """One notification for one device. As JSON, it is the key of a job."""

    token_id: str
    notification_id: str
    tries: int = 0
    was_looking: bool = False

    @property
    def key(self) -> str:
        return msgspec.json.encode(self).decode()


class Sender:
    """Queues a job for each notification and device, and carries those jobs out.

    A request holds no database connection, and a job's owner is its push service, which gets only a
    share of the requests. So a slow service delays nothing but its own pushes.

    If a node dies between a request and the end of its job, the push is sent again. It has the same
    topic and tag, so the device still shows it once.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: PushLimits,
        settings: Settings,
        services: PushServices,
        attention: Attention,
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._now = runtime.heartbeat.now
        self._jobs = runtime.jobs
        self._outcomes = runtime.metrics.pushes
        self._contact = settings.push_contact
        self._wording = Wording(settings.static_dir)
        self._services = services
        self._attention = attention
        self.client = PushClient(limits)

    async def queue(self, transaction: Transaction, stored: Sequence[Stored]) -> None:
        """Of several about one subject, a device gets only the last that it wants."""
        devices: dict[str, list[Subscription]] = {}
        player_ids = {news.player_id for news in stored}
        for device in await queries.of_players(transaction.connection, player_ids):
            devices.setdefault(device.player_id, []).append(device)
        by_service: dict[str, dict[tuple[str, str], str]] = {}
        for news in stored:
            for device in devices.get(news.player_id, ()):
                if device.wants(news.kind):
                    pushes = by_service.setdefault(self._services.service_of(device.endpoint), {})
                    pushes[device.token_id, news.subject] = _Push(device.token_id, news.id).key
        due_at = transaction.now + self._limits.delay_ms
        for service, pushes in by_service.items():
            keys = pushes.values()
            await job_queries.add(transaction.connection, PUSH_JOB, keys, due_at, service)

    async def deliver(self, job: Job) -> None:
        """Sends the job's push, puts it off, or drops it if it is no longer wanted."""
        push = msgspec.json.decode(job.key, type=_Push)
        async with self._database.read() as connection:
            device = await queries.signed_in(connection, push.token_id, self._now())
            news = await notifications.find(connection, push.notification_id)
        if not (device and news and self._is_wanted(news, device)):
            await self._finish(job)
        elif device.paused_until > self._now():
            await self._put_off(job, push, min(device.paused_until, news.stale_at))
        elif not (news.game_id and await self._attention.is_looking(news.player_id, news.game_id)):
            await self._settle(job, push, device, await self._send(news, device))
        elif push.was_looking:
            await self._finish(job)
        else:
            # The socket may be that of a phone which has lost its link. If so, it stays unread.
            later = self._now() + self._limits.look_again_ms
            await self._put_off(job, push._replace(was_looking=True), later)

    def _is_wanted(self, news: Stored, device: Subscription) -> bool:
        return (
            news.read_at is None
            and news.stale_at > self._now()
            and device.wants(news.kind)
            and self._services.allow(device.endpoint)
        )

    async def _send(self, news: Stored, device: Subscription) -> Answer:
        async with self._database.read() as connection:
            [item] = await items(connection, [news])
            waiting = await notifications.count_turns(connection, news.player_id)
        message = {
            "text": self._wording.sentence(item, device.language),
            "language": device.language,
            "path": news.path,
            "tag": news.subject,
            "waiting": waiting,
        }
        keys, contact = await site_keys(self._database), self._contact or f"webmaster@{device.site}"
        body, sealed = await asyncio.to_thread(
            seal, msgspec.json.encode(message), device, keys, contact
        )
        left_ms = min(LONGEST_MS, max(0, news.stale_at - self._now()))
        headers = {
            "TTL": str(left_ms // SECOND_MS),
            "Topic": _topic(news, device),
            # A dozing phone holds back any other until it next wakes.
            "Urgency": "high" if news.kind in ("challenge", "time_low") else "normal",
        }
        answer = await self.client.post(device.endpoint, body, headers | sealed)
        if answer.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            # With no body, the device can still show that there is news.
            headers["Authorization"] = sealed["Authorization"]
            return await self.client.post(device.endpoint, b"", headers)
        return answer

    async def _settle(self, job: Job, push: _Push, device: Subscription, answer: Answer) -> None:
        outcome, now = _outcome(answer.status), self._now()
        self._outcomes.labels(outcome).inc()
        async with self._jobs.finishing(job) as transaction:
            connection = transaction.connection
            if outcome == "gone":
                await queries.remove_address(connection, device.endpoint)
            elif outcome == "busy":
                asked_ms = min(LONGEST_MS, answer.wait_ms(now))
                due_at = now + max(asked_ms, self._limits.first_retry_ms * 4**push.tries)
                if asked_ms:
                    await queries.pause(connection, device.endpoint, now + asked_ms)
                if push.tries + 1 < self._limits.most_tries:
                    again = push._replace(tries=push.tries + 1)
                    await job_queries.add(connection, PUSH_JOB, [again.key], due_at, job.owner)
        if outcome == "refused" or (outcome == "busy" and not push.tries):
            # The rest of the address is a secret: it is what lets anyone push to the device.
            service = host_of(device.endpoint)
            log.warning("a push failed", service=service, cause=answer.status or answer.failure)

    async def _finish(self, job: Job) -> None:
        async with self._jobs.finishing(job):
            pass

    async def _put_off(self, job: Job, push: _Push, until: int) -> None:
        async with self._jobs.finishing(job) as transaction:
            await job_queries.add(transaction.connection, PUSH_JOB, [push.key], until, job.owner)


def _outcome(status: int | None) -> str:
    if status is None or status in _BUSY or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return "busy"
    if status in _GONE:
        return "gone"
    return "sent" if status < HTTPStatus.MULTIPLE_CHOICES else "refused"


def _topic(news: Stored, device: Subscription) -> str:
    """A newer message replaces one of its topic that still waits at the push service.

    The service can read a topic, so this one does not give away the game's id.
    """
    digest = blake2b(news.subject.encode(), key=device.auth.encode(), digest_size=24).digest()
    return urlsafe_b64encode(digest).decode()
