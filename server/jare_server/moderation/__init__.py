"""Reports about players, and what moderators and operators can do about them."""
