"""The network, and its pretrained encoder."""
