"""What changes after training."""
