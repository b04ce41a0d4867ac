"""The calls to the Web Push library, which encrypts (RFC 8291) and signs (RFC 8292).

Each is for a thread. The library is imported at first use, as many nodes never push anything.
"""

from base64 import urlsafe_b64decode

from .queries import SiteKeys, Subscription

_AUTH_BYTES = 16


def new_site_keys() -> SiteKeys:
    from webpush.vapid import VAPID

    private, public, application_key = VAPID.generate_keys()
    return SiteKeys(private.decode(), public.decode(), application_key)


def seal(
    message: bytes, device: Subscription, keys: SiteKeys, contact: str
) -> tuple[bytes, dict[str, str]]:
    """A request's body and its headers. Raises `ValueError` if the device's keys are unusable."""
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    if len(urlsafe_b64decode(device.auth + "==")) != _AUTH_BYTES:
        raise ValueError("The secret has the wrong length")
    subscription = WebPushSubscription.model_validate(
        {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}}
    )
    sealer = WebPush(keys.private_pem.encode(), keys.public_pem.encode(), contact)
    sealed = sealer.get(message, subscription)
    return sealed.encrypted, {
        "Authorization": sealed.headers["authorization"],
        "Content-Encoding": sealed.headers["content-encoding"],
    }
