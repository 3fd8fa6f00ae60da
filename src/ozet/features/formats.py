"""The features of each model format."""

from ozet.features import v1

FEATURE_SETS = {1: v1.FEATURES}
