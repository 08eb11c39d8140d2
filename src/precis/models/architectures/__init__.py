"""One module per architecture. The module's name is its value of `decoder` in `params.yaml`.

Each module applies `registry.register_model` to one subclass of `base.SummarizationModel`.
"""
