"""The on-disk format of a trained model. Every stored name is spelled out in this package."""

from precis.models.serialization.directory import load_dataset_config, load_model, save_model

__all__ = ["load_dataset_config", "load_model", "save_model"]
