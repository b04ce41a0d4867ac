"""The limits and timings of guests, accounts, tokens and blocks."""

from dataclasses import dataclass, field

from argon2 import PasswordHasher

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class AccountLimits:
    new_guests: Rate = Rate("new guests from this address", burst=1_000, per_second=2)
    max_devices: int = 50
    new_api_tokens: Rate = Rate("new API tokens", burst=30, per_second=1 / 60)
    max_api_tokens: int = 20

    new_accounts: Rate = Rate("new accounts from this address", burst=200, per_second=1 / 10)
    # Right or wrong, an attempt costs a hash or a write.
    sign_ins: Rate = Rate("sign-ins from this address", burst=200, per_second=2)

    # A name's allowance refills faster than one address may use it, so a lone stranger cannot drain
    # it. Many together can, but it does not apply at an address from which the owner has signed in.
    guesses_by_name_and_address: Rate = Rate("wrong passwords", burst=10, per_second=1 / 30)
    guesses_by_name: Rate = Rate("wrong passwords for this name", burst=30, per_second=1 / 10)
    guesses_by_address: Rate = Rate(
        "wrong passwords from this address", burst=100, per_second=1 / 2
    )

    max_blocks: int = 1_000
    block_changes: Rate = Rate("changes to your blocks", burst=60, per_second=1)

    # A list of the online bots looks at this many bots' accounts, and is charged for each.
    max_bots_read: int = 5_000
    bots_read: Rate = Rate("lists of bots from this address", burst=50_000, per_second=1_000)
    revocation_poll_s: float = 1.0

    # Argon2id at OWASP's recommended cost: 19 MiB, two passes, one lane.
    password_hasher: PasswordHasher = field(
        default_factory=lambda: PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
    )
