"""The club that runs the site: its name and defaults, and invitations to sign up."""
