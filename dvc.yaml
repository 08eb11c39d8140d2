# Each stage is `stages/<name>.py`. Its code dependencies are that script and every package that it
# imports. tests/test_dependencies.py checks them, and checkpoint keys are hashed from them.
# DVC rewrites dvc.lock after each stage, at five lines per dependency. So the many instances of
# `train` and `decode` list theirs under `meta.code`, and depend on a hash of it that `plan` writes.
# DVC deletes outputs before a stage runs, so outside artifacts/ it manages only single files.
stages:
  source:
    cmd: python -m stages source
    always_changed: true  # Corpora, pre-trained models and systems' files are outside DVC.
    outs:
      - artifacts/source.json
      - artifacts/configs/backend.json
      - artifacts/configs/headlines.json
      - artifacts/configs/embeddings
      - artifacts/configs/splits.json
      - artifacts/configs/splits
      - artifacts/configs/revisions.json
      - artifacts/configs/faithfulness.json
      # The stage reads these two if a file is missing, as in a clone after `dvc pull`.
      - artifacts/fingerprints.json: {persist: true}
      - artifacts/systems: {persist: true}

  ingest:
    cmd: python -m stages ingest
    params: [data]
    deps:
      - artifacts/source.json
      - artifacts/configs/splits.json
      - stages/ingest.py
      - src/precis/core
      - src/precis/config
      - src/precis/text
      - src/precis/corpus
    outs:
      - artifacts/corpus
      - results/times/ingest.json

  headlines:
    cmd: python -m stages headlines
    deps:
      - artifacts/configs/headlines.json
      - artifacts/corpus
      - stages/headlines.py
      - src/precis/core
      - src/precis/config
      - src/precis/text
      - src/precis/corpus
    outs:
      - artifacts/headlines
      - results/times/headlines.json

  preprocess:
    foreach: ${datasets}
    do:
      cmd: python -m stages preprocess ${key}
      params: ["datasets.${key}", text.max_sentences]
      deps:
        - artifacts/corpus
        - artifacts/headlines
        - artifacts/configs/splits/${key}.json
        - notebooks/showcase.jsonl
        - notebooks/showcase-headlines.jsonl
        - stages/preprocess.py
        - src/precis/core
        - src/precis/config
        - src/precis/text
        - src/precis/corpus
      outs:
        - artifacts/examples/${key}
        - results/times/preprocess@${key}.json

  vocabulary:
    foreach: ${datasets}
    do:
      cmd: python -m stages vocabulary ${key}
      params: [vocabulary.input]
      deps:
        - artifacts/examples/${key}/train.parquet
        - stages/vocabulary.py
        - src/precis/core
        - src/precis/config
        - src/precis/text
        - src/precis/features
      outs:
        - artifacts/vocabularies/${key}.json
        - results/times/vocabulary@${key}.json

  word2vec:
    foreach: ${datasets}
    do:
      cmd: python -m stages word2vec ${key}
      params: [seed]
      deps:
        - artifacts/examples/${key}/train.parquet
        - artifacts/vocabularies/${key}.json
        - artifacts/configs/embeddings/${key}.json
        - artifacts/configs/splits/${key}.json
        - stages/word2vec.py
        - src/precis/core
        - src/precis/config
        - src/precis/text
        - src/precis/corpus
        - src/precis/features
      outs:
        - artifacts/embeddings/${key}.npy
        - results/times/word2vec@${key}.json

  plan:  # Resolves a config per model and search, so that unrelated parameters never rerun them.
    cmd: python -m stages plan
    deps:
      - params.yaml  # As `params`, every value would be copied into dvc.lock.
      - artifacts/examples
      - artifacts/corpus
      - artifacts/headlines
      - artifacts/configs/revisions.json
      - notebooks/showcase.jsonl
      - notebooks/showcase-headlines.jsonl
      - stages/plan.py
      - src/precis/core
      - src/precis/additions
      - src/precis/config
      - src/precis/experiments
      # The rest of `meta.code` of `train` and `decode`
      - stages/train.py
      - stages/decode.py
      - src/precis/text
      - src/precis/features
      - src/precis/decoding
      - src/precis/models
      - src/precis/training
      - src/precis/inference
      - src/precis/pretrained
    outs:
      - artifacts/configs/code
      - artifacts/configs/decoding
      - artifacts/configs/training
      - artifacts/configs/scope.json
      - artifacts/configs/extras.json
      - results/times/plan.json

  train:  # For a pre-trained model, it only records the revision.
    foreach: ${models}
    do:
      cmd: python -m stages train ${key}
      deps:
        - artifacts/configs/training/${key}.json
        - artifacts/examples/${item.dataset}/train.parquet
        - artifacts/examples/${item.dataset}/validation.parquet
        - artifacts/vocabularies/${item.dataset}.json
        - artifacts/embeddings/${item.dataset}.npy
        - artifacts/configs/backend.json
        - artifacts/configs/code/train.json
      meta:
        code:
          - stages/train.py
          - src/precis/core
          - src/precis/config
          - src/precis/text
          - src/precis/features
          - src/precis/models
          - src/precis/training
      outs:
        - models/${key}/model.json
        - models/${key}/vocabulary.json
        - models/${key}/weights.npz
        - results/times/train@${key}.json
      plots:
        - results/curves/${key}.csv: {x: epoch, y: validation_loss}

  decode:
    foreach: ${searches}
    do:
      cmd: python -m stages decode ${key}
      deps:
        - models/${item.model}/model.json
        - models/${item.model}/vocabulary.json
        - models/${item.model}/weights.npz
        - artifacts/configs/decoding/${key}.json
        - artifacts/configs/backend.json
        - artifacts/configs/code/decode.json
      meta:
        code:
          - stages/decode.py
          - src/precis/core
          - src/precis/config
          - src/precis/text
          - src/precis/features
          - src/precis/decoding
          - src/precis/models
          - src/precis/inference
          - src/precis/pretrained
      outs:
        - results/nbest/${key}.parquet
        - results/timings/${key}.csv
        - results/times/decode@${key}.json

  probe:
    cmd: python -m stages probe
    params: [decode.split]
    deps:
      - models
      - artifacts/configs/scope.json
      - artifacts/examples
      - artifacts/configs/backend.json
      - stages/probe.py
      - src/precis/core
      - src/precis/config
      - src/precis/text
      - src/precis/features
      - src/precis/decoding
      - src/precis/models
      - src/precis/inference
    outs:
      - artifacts/probes
      - results/times/probe.json

  rerank:  # This stage and `score` cache each search's rows, and recompute only those that changed.
    cmd: python -m stages rerank
    params: [decode.split, decode.beta, searches]
    deps:
      - results/nbest
      - artifacts/probes
      - artifacts/examples
      - artifacts/systems
      - artifacts/configs/faithfulness.json
      - stages/rerank.py
      - src/precis/core
      - src/precis/additions/rerankers
      - src/precis/config
      - src/precis/text
      - src/precis/corpus
      - src/precis/features
      - src/precis/layout
      - src/precis/scoring
      - src/precis/postprocessing
      - src/precis/reranking
      - src/precis/shipped
      - src/precis/evaluation
    outs:
      - results/summaries.parquet
      - artifacts/judged.parquet
      - results/times/rerank.json

  score:
    cmd: python -m stages score
    params: [seed, decode.split, decode.beta]
    deps:
      - results/summaries.parquet
      - artifacts/configs/scope.json
      - artifacts/examples
      - stages/score.py
      - src/precis/core
      - src/precis/config
      - src/precis/text
      - src/precis/corpus
      - src/precis/features
      - src/precis/layout
      - src/precis/scoring
      - src/precis/postprocessing
      - src/precis/reranking
      - src/precis/shipped
      - src/precis/evaluation
    outs:
      - results/articles.parquet
      - results/scores.csv
      - results/times/score.json
    metrics: [results/metrics.json]
    plots:
      - results/penalty.csv: {template: scatter, x: beta, y: rouge1}

  judge:  # Does nothing unless study.extras has faithfulness.
    cmd: python -m stages judge
    deps:
      - artifacts/configs/faithfulness.json
      - artifacts/judged.parquet
      - artifacts/examples
      - stages/judge.py
      - src/precis/core
      - src/precis/config
      - src/precis/text
      - src/precis/corpus
      - src/precis/features
      - src/precis/layout
      - src/precis/scoring
      - src/precis/postprocessing
      - src/precis/reranking
      - src/precis/shipped
      - src/precis/pretrained
      - src/precis/faithfulness
      - src/precis/evaluation
    outs:
      - results/faithfulness.parquet
      - results/times/judge.json

  extras:  # Does nothing unless study.extras is set.
    cmd: python -m stages extras
    deps:
      - artifacts/configs/extras.json
      - artifacts/examples
      - artifacts/embeddings
      - artifacts/vocabularies
      - artifacts/configs/backend.json
      - stages/extras.py
      - src/precis/core
      - src/precis/config
      - src/precis/text
      - src/precis/corpus
      - src/precis/features
      - src/precis/layout
      - src/precis/scoring
      - src/precis/postprocessing
      - src/precis/decoding
      - src/precis/reranking
      - src/precis/shipped
      - src/precis/models
      - src/precis/training
      - src/precis/inference
      - src/precis/evaluation
      - src/precis/experiments
    outs:
      - artifacts/extras
      - results/times/extras.json

  report:
    cmd: python -m stages report
    params: [{params.yaml: null}]
    deps:
      - artifacts/source.json
      - artifacts/configs/headlines.json
      - artifacts/corpus/counts.json
      - artifacts/vocabularies
      - artifacts/headlines
      - artifacts/examples
      - models
      - results/articles.parquet
      - results/curves
      - artifacts/configs/faithfulness.json
      - results/faithfulness.parquet
      - artifacts/extras
      - results/nbest
      - artifacts/probes
      - results/scores.csv
      - results/summaries.parquet
      - results/timings
      - artifacts/systems
      - notebooks
      - presets
      - stages/report.py
      - src/precis/core
      - src/precis/config
      - src/precis/text
      - src/precis/corpus
      - src/precis/features
      - src/precis/layout
      - src/precis/scoring
      - src/precis/postprocessing
      - src/precis/reranking
      - src/precis/shipped
      - src/precis/faithfulness
      - src/precis/evaluation
      - src/precis/experiments
      - src/precis/reporting
    outs:
      - artifacts/record
      - artifacts/quotes
      - artifacts/report
      # The user's copy. With these options, DVC never deletes or restores anything in it.
      - reports/${study.name}: {persist: true, cache: false}
