"""What starts a served agent when no person does: a schedule, a watched folder or a webhook."""
