"""The features of each model format."""

from ozet.features import v1, v2

FEATURE_SETS = {1: v1.FEATURES, 2: v2.FEATURES}
