schema: '2.0'
stages:
  source:
    cmd: python -m stages source
    outs:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/embeddings
      hash: md5
      md5: fdc559b54d988f74fff3792dd5a1842c.dir
      size: 45
      nfiles: 1
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 368ea06d8914feec6419b28d47147fc6
      size: 15
    - path: artifacts/configs/revisions.json
      hash: md5
      md5: 7082a96cf5913d0bb8e6c9a4e79ed816
      size: 20
    - path: artifacts/configs/splits
      hash: md5
      md5: ccb18ab115ac76d1e939812df0309eff.dir
      size: 55
      nfiles: 1
    - path: artifacts/configs/splits.json
      hash: md5
      md5: 0f431f9891af00c96da8f8eb3fca0387
      size: 55
    - path: artifacts/fingerprints.json
      hash: md5
      md5: e9820104912c4aaf6109dc5ebf4fc5c7
      size: 90
    - path: artifacts/source.json
      hash: md5
      md5: 27ac18ec82eb38e63b225bb968aa493a
      size: 63
    - path: artifacts/systems
      hash: md5
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
  ingest:
    cmd: python -m stages ingest
    deps:
    - path: artifacts/configs/splits.json
      hash: md5
      md5: 0f431f9891af00c96da8f8eb3fca0387
      size: 55
    - path: artifacts/source.json
      hash: md5
      md5: 27ac18ec82eb38e63b225bb968aa493a
      size: 63
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/ingest.py
      hash: md5
      md5: 7bb0ba3eec1ff6a6913a18127acfffd0
      size: 1180
    params:
      params.yaml:
        data:
          source: data/raw/cnndm
          seed: 1
          train: 100000
          validation: 500
          test:
          encoding: utf-8
          article_column:
          summary_column:
          id_column:
    outs:
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: results/times/ingest.json
      hash: md5
      md5: 3c08b48291329e3e56c24f16d67c1807
      size: 209
  headlines:
    cmd: python -m stages headlines
    deps:
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 368ea06d8914feec6419b28d47147fc6
      size: 15
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/headlines.py
      hash: md5
      md5: a1f7815a248b865d4c9fe3ae7758565b
      size: 1299
    outs:
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: results/times/headlines.json
      hash: md5
      md5: 7a01600d622939814e2f24d31251723c
      size: 195
  preprocess@plain:
    cmd: python -m stages preprocess plain
    deps:
    - path: artifacts/configs/splits/plain.json
      hash: md5
      md5: 0f431f9891af00c96da8f8eb3fca0387
      size: 55
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: notebooks/showcase-headlines.jsonl
      hash: md5
      md5: 9491d287d1a99732c8070afbcb862ba7
      size: 627
    - path: notebooks/showcase.jsonl
      hash: md5
      md5: bc4497a85a09730925d700fb2e9ae560
      size: 3403
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/preprocess.py
      hash: md5
      md5: 0f9a078c620de90cf60f05fffdaf788c
      size: 1475
    params:
      params.yaml:
        datasets.plain:
          anonymize: false
          tag: false
          corpus: news
        text.max_sentences: 8
    outs:
    - path: artifacts/examples/plain
      hash: md5
      md5: 9992851cba7e78d90384f12ad6bb6185.dir
      size: 292360717
      nfiles: 4
    - path: results/times/preprocess@plain.json
      hash: md5
      md5: 80d1897a1fb56d5a08f7a4c1f24548d9
      size: 194
  plan:
    cmd: python -m stages plan
    deps:
    - path: artifacts/configs/revisions.json
      hash: md5
      md5: 7082a96cf5913d0bb8e6c9a4e79ed816
      size: 20
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: artifacts/examples
      hash: md5
      md5: 2ef69c1e953d2fb6ffecb54c82613452.dir
      size: 292360717
      nfiles: 4
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: notebooks/showcase-headlines.jsonl
      hash: md5
      md5: 9491d287d1a99732c8070afbcb862ba7
      size: 627
    - path: notebooks/showcase.jsonl
      hash: md5
      md5: bc4497a85a09730925d700fb2e9ae560
      size: 3403
    - path: params.yaml
      hash: md5
      md5: 3f60598636175b6f7f99c381ac12ed70
      size: 10863
    - path: src/precis/additions
      hash: md5
      md5: 55ea8852a3f3809c689c008d6e2500a8.dir
      size: 465
      nfiles: 4
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/decoding
      hash: md5
      md5: 3537967796f7640b6c2017f14ad35eb2.dir
      size: 37929
      nfiles: 7
    - path: src/precis/experiments
      hash: md5
      md5: f0cd0caad37f2103eff9a15f120e8221.dir
      size: 20311
      nfiles: 5
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/inference
      hash: md5
      md5: 06880e04191a5326edcb2c19f785cfc3.dir
      size: 19372
      nfiles: 6
    - path: src/precis/models
      hash: md5
      md5: 19c5b1a1d0c64870fb090e48d171bdf0.dir
      size: 113387
      nfiles: 25
    - path: src/precis/pretrained
      hash: md5
      md5: 308474dc41b793889ed9bac26861414c.dir
      size: 35843
      nfiles: 9
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: src/precis/training
      hash: md5
      md5: a8efacee48ae3614ea50f50430be4035.dir
      size: 29979
      nfiles: 9
    - path: stages/decode.py
      hash: md5
      md5: ca9ce37a56a9253aec81e8c2a238f80a
      size: 3068
    - path: stages/plan.py
      hash: md5
      md5: 99065f0ff036eadaff797496f71ca289
      size: 1621
    - path: stages/train.py
      hash: md5
      md5: 886ac2d391e31f474b5a05dcd40ad65d
      size: 2063
    outs:
    - path: artifacts/configs/code
      hash: md5
      md5: a6a55ffd43439f32b33c4311b18e9d71.dir
      size: 38
      nfiles: 2
    - path: artifacts/configs/decoding
      hash: md5
      md5: 71f50ac18e797edeee0defacace45c5a.dir
      size: 6551
      nfiles: 8
    - path: artifacts/configs/extras.json
      hash: md5
      md5: e3a5c0bd3c048a0f469dff55fe75fc7f
      size: 10499
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 50d1d70d01b54a4e29abd6fb5afe6d48
      size: 114
    - path: artifacts/configs/training
      hash: md5
      md5: bf332d772a77b6c5c8e2aea1a23d7087.dir
      size: 721
      nfiles: 2
    - path: results/times/plan.json
      hash: md5
      md5: 06f9d12f1fb93873e09eb4166c06fe27
      size: 209
  vocabulary@plain:
    cmd: python -m stages vocabulary plain
    deps:
    - path: artifacts/examples/plain/train.parquet
      hash: md5
      md5: f9ab9160067d01752a3830cd332dc702
      size: 261392432
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/vocabulary.py
      hash: md5
      md5: 23ef73c051ddba524f8052a7be3e582f
      size: 566
    params:
      params.yaml:
        vocabulary.input: 20000
    outs:
    - path: artifacts/vocabularies/plain.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: results/times/vocabulary@plain.json
      hash: md5
      md5: 869822fd6d21b322f3a938de30aa8a79
      size: 195
  word2vec@plain:
    cmd: python -m stages word2vec plain
    deps:
    - path: artifacts/configs/embeddings/plain.json
      hash: md5
      md5: 2f0739dce420767318d380ff35afdfae
      size: 45
    - path: artifacts/configs/splits/plain.json
      hash: md5
      md5: 0f431f9891af00c96da8f8eb3fca0387
      size: 55
    - path: artifacts/examples/plain/train.parquet
      hash: md5
      md5: f9ab9160067d01752a3830cd332dc702
      size: 261392432
    - path: artifacts/vocabularies/plain.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/word2vec.py
      hash: md5
      md5: d1cbc3afe98659712bd98fceb75e9204
      size: 1824
    params:
      params.yaml:
        seed: 1
    outs:
    - path: artifacts/embeddings/plain.npy
      hash: md5
      md5: 7701b62b12e1bb47a2778c0d262d356f
      size: 8000128
    - path: results/times/word2vec@plain.json
      hash: md5
      md5: f8103eec0fdff384b91009c4944e4278
      size: 209
  train@SpanPointer:
    cmd: python -m stages train SpanPointer
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/SpanPointer.json
      hash: md5
      md5: 1954f611d6fc56e862fafa3d6f9c200e
      size: 721
    - path: artifacts/embeddings/plain.npy
      hash: md5
      md5: 7701b62b12e1bb47a2778c0d262d356f
      size: 8000128
    - path: artifacts/examples/plain/train.parquet
      hash: md5
      md5: f9ab9160067d01752a3830cd332dc702
      size: 261392432
    - path: artifacts/examples/plain/validation.parquet
      hash: md5
      md5: b507d41bdfdf95c914f70644311d2897
      size: 1294179
    - path: artifacts/vocabularies/plain.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    outs:
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    - path: results/curves/SpanPointer.csv
      hash: md5
      md5: e07e45ce8c118769d100fde39e5c39cc
      size: 753
    - path: results/times/train@SpanPointer.json
      hash: md5
      md5: f8614d09e141909309b5ffb1c53ab70e
      size: 252
  decode@SpanPointer-beam:
    cmd: python -m stages decode SpanPointer-beam
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-beam.json
      hash: md5
      md5: eba23459d1bfec05e2ba8f1ac529b855
      size: 905
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-beam.parquet
      hash: md5
      md5: 0fdc0b737051680486ca8f88228fc2fc
      size: 2532292
    - path: results/times/decode@SpanPointer-beam.json
      hash: md5
      md5: 37159b33d21b5e1dc496135cfe927282
      size: 240
    - path: results/timings/SpanPointer-beam.csv
      hash: md5
      md5: f905b1ac811aece73d348716177b1d85
      size: 3468
  decode@SpanPointer-greedy:
    cmd: python -m stages decode SpanPointer-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-greedy.json
      hash: md5
      md5: 09bcfde3707266f51c79cd8bb68b6a17
      size: 282
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-greedy.parquet
      hash: md5
      md5: cb2236c8df4682413bab0c3fcc448a46
      size: 243382
    - path: results/times/decode@SpanPointer-greedy.json
      hash: md5
      md5: 9af8c6e0529349339f2f2f6372d274f3
      size: 254
    - path: results/timings/SpanPointer-greedy.csv
      hash: md5
      md5: deafe8170b88ec7c01d62695acfad58d
      size: 899
  decode@SpanPointer-dbs-g:
    cmd: python -m stages decode SpanPointer-dbs-g
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-dbs-g.json
      hash: md5
      md5: d4ccb4e6250936968213613f3bd63896
      size: 907
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-dbs-g.parquet
      hash: md5
      md5: 31108964ea0e0211ee23a73fdd08ee1e
      size: 2977136
    - path: results/times/decode@SpanPointer-dbs-g.json
      hash: md5
      md5: 88dffe670f38cdb0b401723a0a5401d4
      size: 491
    - path: results/timings/SpanPointer-dbs-g.csv
      hash: md5
      md5: c696f7d93f19a7d5b16f4c7bea048da4
      size: 3485
  decode@SpanPointer-dbs-l:
    cmd: python -m stages decode SpanPointer-dbs-l
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-dbs-l.json
      hash: md5
      md5: 9541d09a73e933b2c7f6f59b1bcd4cd8
      size: 1953
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-dbs-l.parquet
      hash: md5
      md5: eb729e10bf25d3f5277fb83c17cb01bd
      size: 11871355
    - path: results/times/decode@SpanPointer-dbs-l.json
      hash: md5
      md5: c4fef9510e32aa558febcfa5358f5e14
      size: 240
    - path: results/timings/SpanPointer-dbs-l.csv
      hash: md5
      md5: 8bb1dcd9c4d3d059a446e79ecb52e8a2
      size: 7867
  decode@SpanPointer-local:
    cmd: python -m stages decode SpanPointer-local
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-local.json
      hash: md5
      md5: 20ea5796485686de2103592a84cee718
      size: 905
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-local.parquet
      hash: md5
      md5: 4ed789fc5e90ec4eab6bc35f66af7e4e
      size: 2505691
    - path: results/times/decode@SpanPointer-local.json
      hash: md5
      md5: 06933a53591a5a2c6df977c09819cd6a
      size: 253
    - path: results/timings/SpanPointer-local.csv
      hash: md5
      md5: 9ab2e34be96d593178b9e3266ca4f538
      size: 3476
  decode@SpanPointer-blocked:
    cmd: python -m stages decode SpanPointer-blocked
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-blocked.json
      hash: md5
      md5: 106335247df6f9755e984069ed805aa0
      size: 1341
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-blocked.parquet
      hash: md5
      md5: 79f6113ff7aa9d538670571746d2ad48
      size: 3187455
    - path: results/times/decode@SpanPointer-blocked.json
      hash: md5
      md5: e261c7d64014ccec5e353c48171b57f7
      size: 241
    - path: results/timings/SpanPointer-blocked.csv
      hash: md5
      md5: b5586ee188dcc36961d473cc0df42b61
      size: 3473
  decode@SpanPointer-sample:
    cmd: python -m stages decode SpanPointer-sample
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-sample.json
      hash: md5
      md5: a540494ebd7b0e28bc6d42b97c54ea72
      size: 258
    - path: models/SpanPointer/model.json
      hash: md5
      md5: 1ef81aa12c743cc26265432418698b8b
      size: 476
    - path: models/SpanPointer/vocabulary.json
      hash: md5
      md5: d49f3c4e29469e35d0275ca180b58b87
      size: 238697
    - path: models/SpanPointer/weights.npz
      hash: md5
      md5: ae49df25f0dd40e6e3d035a07bbd66bf
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-sample.parquet
      hash: md5
      md5: bb6175a8aae5f0d82508a17c43edd47b
      size: 19571339
    - path: results/times/decode@SpanPointer-sample.json
      hash: md5
      md5: a04679e4839f0e232020ee80bfb2407d
      size: 241
    - path: results/timings/SpanPointer-sample.csv
      hash: md5
      md5: 6ff87091e55d7481b4a77325977032fc
      size: 9722
  probe:
    cmd: python -m stages probe
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 50d1d70d01b54a4e29abd6fb5afe6d48
      size: 114
    - path: artifacts/examples
      hash: md5
      md5: 2ef69c1e953d2fb6ffecb54c82613452.dir
      size: 292360717
      nfiles: 4
    - path: models
      hash: md5
      md5: cb5aa00efb411cffb8cf7e8c0da25530.dir
      size: 11095081
      nfiles: 4
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/decoding
      hash: md5
      md5: 3537967796f7640b6c2017f14ad35eb2.dir
      size: 37929
      nfiles: 7
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/inference
      hash: md5
      md5: 06880e04191a5326edcb2c19f785cfc3.dir
      size: 19372
      nfiles: 6
    - path: src/precis/models
      hash: md5
      md5: 19c5b1a1d0c64870fb090e48d171bdf0.dir
      size: 113387
      nfiles: 25
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/probe.py
      hash: md5
      md5: 0612818bb2e24b42282f5e3108e2864e
      size: 690
    params:
      params.yaml:
        decode.split: test
    outs:
    - path: artifacts/probes
      hash: md5
      md5: c4e423205d7f74d9b6abf857deb805bf.dir
      size: 174483759
      nfiles: 5
    - path: results/times/probe.json
      hash: md5
      md5: b0c60c4194fb523c6501d08bd6b5cd30
      size: 240
  rerank:
    cmd: python -m stages rerank
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: 2ef69c1e953d2fb6ffecb54c82613452.dir
      size: 292360717
      nfiles: 4
    - path: artifacts/probes
      hash: md5
      md5: c4e423205d7f74d9b6abf857deb805bf.dir
      size: 174483759
      nfiles: 5
    - path: artifacts/systems
      hash: md5
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: results/nbest
      hash: md5
      md5: c1e554a4c0264269050c6d731af58c93.dir
      size: 42888650
      nfiles: 8
    - path: src/precis/additions/rerankers
      hash: md5
      md5: 8d598b24004a0f8009a5212d906bd6f7.dir
      size: 96
      nfiles: 1
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/rerank.py
      hash: md5
      md5: fb48bcefc4dff623545fa3f6ba76e201
      size: 1134
    params:
      params.yaml:
        decode.beta: 2.0
        decode.split: test
        searches:
          SpanPointer-greedy:
            model: SpanPointer
            method: greedy
            rerankers:
            - none
            all_articles: false
          SpanPointer-beam:
            model: SpanPointer
            method: beam
            rerankers:
            - none
            - top5sent
            - oracle
            all_articles: false
          SpanPointer-dbs-g:
            model: SpanPointer
            method: dbs-g
            rerankers:
            - none
            - top5sent
            - consensus
            - learned
            - oracle
            all_articles: false
          SpanPointer-dbs-l:
            model: SpanPointer
            method: dbs-l
            rerankers:
            - none
            - top5sent
            - consensus
            - learned
            - oracle
            all_articles: false
          SpanPointer-local:
            model: SpanPointer
            method: local
            rerankers:
            - none
            - top5sent
            - oracle
            all_articles: false
          SpanPointer-blocked:
            model: SpanPointer
            method: blocked
            rerankers:
            - none
            all_articles: false
          SpanPointer-sample:
            model: SpanPointer
            method: sample
            rerankers:
            - none
            - top5sent
            - consensus
            - learned
            - composed
            - extractive
            - faithful
            - oracle
            all_articles: true
    outs:
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: results/summaries.parquet
      hash: md5
      md5: 53acaed5fef375e42c0d46aaedf495b4
      size: 23119572
    - path: results/times/rerank.json
      hash: md5
      md5: 1ba5d3c642e7c8d73134f639c3fa4727
      size: 208
  score:
    cmd: python -m stages score
    deps:
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 50d1d70d01b54a4e29abd6fb5afe6d48
      size: 114
    - path: artifacts/examples
      hash: md5
      md5: 2ef69c1e953d2fb6ffecb54c82613452.dir
      size: 292360717
      nfiles: 4
    - path: results/summaries.parquet
      hash: md5
      md5: 53acaed5fef375e42c0d46aaedf495b4
      size: 23119572
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/score.py
      hash: md5
      md5: caff2b0ce841bab5bf2bd489ed9a1401
      size: 1580
    params:
      params.yaml:
        decode.beta: 2.0
        decode.split: test
        seed: 1
    outs:
    - path: results/articles.parquet
      hash: md5
      md5: f0c0fb35e6089f5b5d8353c42bb24af6
      size: 6025333
    - path: results/metrics.json
      hash: md5
      md5: a10714a8f2dcf565c70ef50b8468d2f3
      size: 151
    - path: results/penalty.csv
      hash: md5
      md5: 476ba6e54597791c2ea2b699bc0cbb6e
      size: 60
    - path: results/scores.csv
      hash: md5
      md5: d43d8f8bf8001482a5a227adb66c2cb9
      size: 47302
    - path: results/times/score.json
      hash: md5
      md5: 528e3854e68b4088c26964686739def5
      size: 208
  judge:
    cmd: python -m stages judge
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: 2ef69c1e953d2fb6ffecb54c82613452.dir
      size: 292360717
      nfiles: 4
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/faithfulness
      hash: md5
      md5: 05c8b775ecd067aa1d7edddec71a8625.dir
      size: 15733
      nfiles: 7
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/pretrained
      hash: md5
      md5: 308474dc41b793889ed9bac26861414c.dir
      size: 35843
      nfiles: 9
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/judge.py
      hash: md5
      md5: 6426a50fee998fd58cc4c390cfefdb95
      size: 842
    outs:
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/times/judge.json
      hash: md5
      md5: 1c638c52adcbd20480d1bfbc7d568ff4
      size: 195
  extras:
    cmd: python -m stages extras
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/extras.json
      hash: md5
      md5: e3a5c0bd3c048a0f469dff55fe75fc7f
      size: 10499
    - path: artifacts/embeddings
      hash: md5
      md5: 384a1993bfeaa3339ded634d0f82f4f1.dir
      size: 8000128
      nfiles: 1
    - path: artifacts/examples
      hash: md5
      md5: 2ef69c1e953d2fb6ffecb54c82613452.dir
      size: 292360717
      nfiles: 4
    - path: artifacts/vocabularies
      hash: md5
      md5: 76a1fc68254a2a324651fd8ed40f6a4d.dir
      size: 238697
      nfiles: 1
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/decoding
      hash: md5
      md5: 3537967796f7640b6c2017f14ad35eb2.dir
      size: 37929
      nfiles: 7
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/experiments
      hash: md5
      md5: f0cd0caad37f2103eff9a15f120e8221.dir
      size: 20311
      nfiles: 5
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/inference
      hash: md5
      md5: 06880e04191a5326edcb2c19f785cfc3.dir
      size: 19372
      nfiles: 6
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/models
      hash: md5
      md5: 19c5b1a1d0c64870fb090e48d171bdf0.dir
      size: 113387
      nfiles: 25
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: src/precis/training
      hash: md5
      md5: a8efacee48ae3614ea50f50430be4035.dir
      size: 29979
      nfiles: 9
    - path: stages/extras.py
      hash: md5
      md5: 6cae8c122e9930fa3443dacf5938a693
      size: 836
    outs:
    - path: artifacts/extras
      hash: md5
      md5: 0bb6606b20ae9ccb1d34d822551e588c.dir
      size: 172643
      nfiles: 3
    - path: results/times/extras.json
      hash: md5
      md5: 39f8d413101037a6c7e8e8f237c94243
      size: 391
  report:
    cmd: python -m stages report
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 368ea06d8914feec6419b28d47147fc6
      size: 15
    - path: artifacts/corpus/counts.json
      hash: md5
      md5: 92359b341d4f707d5603e5f8bffbbd80
      size: 418
    - path: artifacts/examples
      hash: md5
      md5: 2ef69c1e953d2fb6ffecb54c82613452.dir
      size: 292360717
      nfiles: 4
    - path: artifacts/extras
      hash: md5
      md5: 0bb6606b20ae9ccb1d34d822551e588c.dir
      size: 172643
      nfiles: 3
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: artifacts/probes
      hash: md5
      md5: c4e423205d7f74d9b6abf857deb805bf.dir
      size: 174483759
      nfiles: 5
    - path: artifacts/source.json
      hash: md5
      md5: 27ac18ec82eb38e63b225bb968aa493a
      size: 63
    - path: artifacts/systems
      hash: md5
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: artifacts/vocabularies
      hash: md5
      md5: 76a1fc68254a2a324651fd8ed40f6a4d.dir
      size: 238697
      nfiles: 1
    - path: models
      hash: md5
      md5: cb5aa00efb411cffb8cf7e8c0da25530.dir
      size: 11095081
      nfiles: 4
    - path: notebooks
      hash: md5
      md5: c5aa2aee5aeb4cfb6e02fae1bf1c9283.dir
      size: 64105
      nfiles: 7
    - path: presets
      hash: md5
      md5: 30e3e1b13026d33067f663ab5b339819.dir
      size: 5624
      nfiles: 4
    - path: results/articles.parquet
      hash: md5
      md5: f0c0fb35e6089f5b5d8353c42bb24af6
      size: 6025333
    - path: results/curves
      hash: md5
      md5: 458a025d11fb17ec5716d4f423584a1e.dir
      size: 753
      nfiles: 2
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/nbest
      hash: md5
      md5: c1e554a4c0264269050c6d731af58c93.dir
      size: 42888650
      nfiles: 8
    - path: results/scores.csv
      hash: md5
      md5: d43d8f8bf8001482a5a227adb66c2cb9
      size: 47302
    - path: results/summaries.parquet
      hash: md5
      md5: 53acaed5fef375e42c0d46aaedf495b4
      size: 23119572
    - path: results/timings
      hash: md5
      md5: cb8a0998d33b48f223d1a7c22d7c018d.dir
      size: 32390
      nfiles: 8
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/experiments
      hash: md5
      md5: f0cd0caad37f2103eff9a15f120e8221.dir
      size: 20311
      nfiles: 5
    - path: src/precis/faithfulness
      hash: md5
      md5: 05c8b775ecd067aa1d7edddec71a8625.dir
      size: 15733
      nfiles: 7
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reporting
      hash: md5
      md5: 77cee3bf5df19400332b890de9fc401e.dir
      size: 344695
      nfiles: 88
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/report.py
      hash: md5
      md5: af47724fca0e3d216485c71362206163
      size: 277
    params:
      params.yaml:
        backend:
        data:
          source: data/raw/cnndm
          seed: 1
          train: 100000
          validation: 500
          test:
          encoding: utf-8
          article_column:
          summary_column:
          id_column:
        datasets:
          plain:
            anonymize: false
            tag: false
            corpus: news
        decode:
          split: test
          beams:
          - 2
          - 5
          - 10
          - 20
          groups:
          diversity: 1.0
          beta: 2.0
          betas:
          - 0.0
          - 0.25
          - 0.5
          - 1.0
          - 2.0
          - 4.0
          ban_unk: true
          articles: 1000
          min_length: 45
          length_penalty: 1.0
          block_ngrams: 3
          samples: 16
          temperature: 0.7
        devices: one
        faithfulness:
          judge:
          revision:
          articles: 100
          rerankers:
          - none
          - top5sent
          - composed
        headlines:
          source:
          train: 20000
          validation: 1000
          test: 1000
          encoding: utf-8
          article_column:
          summary_column:
          id_column:
          max_input: 50
          max_output: 20
          words: 5000
          word_dim: 200
          hidden: 200
          vectors:
          word2vec_epochs: 20
          batch_size: 64
          optimizer: adadelta
          learning_rate: 5.0
          decay: 0.3
          epochs: 12
          checks_per_epoch: 2
          pointer_epochs: 3
          vocabularies:
          - 200
          - 1000
          - 5000
          - 15000
          optimizer_pairs: 1000000
          overfit_pairs: 1000
          overfit_words: 3000
          overfit_epochs: 600
        models:
          SpanPointer:
            dataset: plain
            encoder: words
            decoder: pointer
            cell: gru
            bidirectional: true
            attention: additive
            pos: false
            drop_stop_words: false
            without: []
        network:
          word_dim: 100
          pos_dim: 30
          hidden: 128
          attention: 64
          cnn_kernels:
          - 1
          - 2
          - 3
          - 4
          cnn_maps:
          - 32
          - 64
          - 48
          - 48
          bridge: true
        omitted:
          datasets:
            anonymized:
              anonymize: true
              tag: true
              corpus: news
            plain: kept
            headlines:
              anonymize: false
              tag: false
              corpus: headlines
          models:
            AttnSeq2Seq:
              dataset: anonymized
              encoder: words
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
            HierEnc:
              dataset: anonymized
              encoder: sentences
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
            HierEnc+POS:
              dataset: anonymized
              encoder: sentences
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: true
              drop_stop_words: false
              without: []
            HierEnc-SW:
              dataset: anonymized
              encoder: sentences
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: true
              without: []
            SpanPointer: kept
            SpanPointer-anon:
              dataset: anonymized
              encoder: words
              decoder: pointer
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
            LSTM-1:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: false
              attention: none
              pos: false
              drop_stop_words: false
              without:
              - vectors
            LSTM-2:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: none
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-dot:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: dot
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-bilinear:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: bilinear
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-importance-add:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: importance-add
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-importance-concat:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: importance-concat
              pos: false
              drop_stop_words: false
              without: []
            SpanPointer-headlines:
              dataset: headlines
              encoder: words
              decoder: pointer
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
          searches:
            AttnSeq2Seq-greedy:
              model: AttnSeq2Seq
              method: greedy
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: false
            AttnSeq2Seq-beam:
              model: AttnSeq2Seq
              method: beam
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: narrowest
            AttnSeq2Seq-dbs-g:
              model: AttnSeq2Seq
              method: dbs-g
              rerankers:
              - none
              - top5sent
              - consensus
              - oracle
              all_articles: false
            AttnSeq2Seq-dbs-l:
              model: AttnSeq2Seq
              method: dbs-l
              rerankers:
              - none
              - top5sent
              - consensus
              - oracle
              all_articles: widest
            AttnSeq2Seq-local:
              model: AttnSeq2Seq
              method: local
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: false
            AttnSeq2Seq-blocked:
              model: AttnSeq2Seq
              method: blocked
              rerankers:
              - none
              all_articles: false
            HierEnc-beam:
              model: HierEnc
              method: beam
              rerankers:
              - none
              all_articles: narrowest
            HierEnc+POS-beam:
              model: HierEnc+POS
              method: beam
              rerankers:
              - none
              all_articles: narrowest
            HierEnc-SW-beam:
              model: HierEnc-SW
              method: beam
              rerankers:
              - none
              all_articles: narrowest
            SpanPointer-greedy: kept
            SpanPointer-beam: kept
            SpanPointer-dbs-g: kept
            SpanPointer-dbs-l: kept
            SpanPointer-local: kept
            SpanPointer-blocked: kept
            SpanPointer-sample: kept
            SpanPointer-anon-sample:
              model: SpanPointer-anon
              method: sample
              rerankers:
              - composed
              - faithful
              all_articles: true
            LSTM-1-greedy:
              model: LSTM-1
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-2-greedy:
              model: LSTM-2
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-dot-greedy:
              model: LSTM-3-dot
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-bilinear-greedy:
              model: LSTM-3-bilinear
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-importance-add-greedy:
              model: LSTM-3-importance-add
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-importance-concat-greedy:
              model: LSTM-3-importance-concat
              method: greedy
              rerankers:
              - none
              all_articles: false
            SpanPointer-headlines-greedy:
              model: SpanPointer-headlines
              method: greedy
              rerankers:
              - none
              all_articles: false
            SpanPointer-headlines-sample:
              model: SpanPointer-headlines
              method: sample
              rerankers:
              - consensus
              - learned
              all_articles: false
          extras:
          - seeds
          - vocabulary
          - optimizer
          - overfit
        pointer:
          max_input: 4000
          max_output: 100
          output_words: 500
          hidden: 96
          focus: 320
          batch_size: 32
          optimizer: muon
          learning_rate: 0.008
          decay: 0.8
          input_limits:
          - 512
          - 1536
          checks_per_epoch: 5
          ablation_articles: 6400
        searches:
          SpanPointer-greedy:
            model: SpanPointer
            method: greedy
            rerankers:
            - none
            all_articles: false
          SpanPointer-beam:
            model: SpanPointer
            method: beam
            rerankers:
            - none
            - top5sent
            - oracle
            all_articles: false
          SpanPointer-dbs-g:
            model: SpanPointer
            method: dbs-g
            rerankers:
            - none
            - top5sent
            - consensus
            - learned
            - oracle
            all_articles: false
          SpanPointer-dbs-l:
            model: SpanPointer
            method: dbs-l
            rerankers:
            - none
            - top5sent
            - consensus
            - learned
            - oracle
            all_articles: false
          SpanPointer-local:
            model: SpanPointer
            method: local
            rerankers:
            - none
            - top5sent
            - oracle
            all_articles: false
          SpanPointer-blocked:
            model: SpanPointer
            method: blocked
            rerankers:
            - none
            all_articles: false
          SpanPointer-sample:
            model: SpanPointer
            method: sample
            rerankers:
            - none
            - top5sent
            - consensus
            - learned
            - composed
            - extractive
            - faithful
            - oracle
            all_articles: true
        seed: 1
        study:
          name: cpu
          preset: cpu
          extras:
          - beta
          - ablation
        systems: {}
        text:
          max_input: 200
          max_sentences: 8
          max_sentence_length: 40
          max_output: 80
        train:
          batch_size: 32
          optimizer: adam
          learning_rate: 0.003
          decay: 0.5
          clip_norm: 2.0
          sampled_classes: 1024
          min_epochs: 3
          max_epochs: 3
          patience: 2
          checks_per_epoch: 5
          epochs_per_check: 1
          input_limits: []
          precision: float32
        vocabulary:
          input: 20000
          output: 8000
        word2vec:
          epochs: 1
          window: 5
          vectors:
    outs:
    - path: artifacts/quotes
      hash: md5
      md5: b49cd3b097bc3e8136450800c0a81b1e.dir
      size: 449253
      nfiles: 4
    - path: artifacts/record
      hash: md5
      md5: 5d62169d0bfce5bd2bc07c466660100a.dir
      size: 4378085
      nfiles: 12
    - path: artifacts/report
      hash: md5
      md5: e9f0e83e31120b0b351745fcd13db2b2.dir
      size: 6341845
      nfiles: 80
    - path: reports/cpu
      hash: md5
      md5: 910be07c8d9d5ac037553bb15562c66b.dir
      size: 6346391
      nfiles: 81
