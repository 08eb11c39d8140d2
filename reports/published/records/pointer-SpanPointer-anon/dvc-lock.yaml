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
      md5: 8ed450184f34780e1a1140a7250dd8ba.dir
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
      md5: 9ba6dfdb6ca73384e601297487ac9168.dir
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
      md5: a53d0b319cf475551879eff7fad1572e
      size: 196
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
      md5: e4ee1f520b7c1d91114afe1f6f924f09
      size: 209
  preprocess@anonymized:
    cmd: python -m stages preprocess anonymized
    deps:
    - path: artifacts/configs/splits/anonymized.json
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
        datasets.anonymized:
          anonymize: true
          tag: true
          corpus: news
        text.max_sentences: 8
    outs:
    - path: artifacts/examples/anonymized
      hash: md5
      md5: 6d09ead856bc02af8f5cdea9f679afee.dir
      size: 337274175
      nfiles: 4
    - path: results/times/preprocess@anonymized.json
      hash: md5
      md5: d2e2174ca6968a31105c444b24976920
      size: 196
  vocabulary@anonymized:
    cmd: python -m stages vocabulary anonymized
    deps:
    - path: artifacts/examples/anonymized/train.parquet
      hash: md5
      md5: 1eb52b86d31f42e2e3a8437e9c44a009
      size: 301573920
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
    - path: artifacts/vocabularies/anonymized.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: results/times/vocabulary@anonymized.json
      hash: md5
      md5: afbc26291a6edc30d6f5ba19f572880e
      size: 196
  word2vec@anonymized:
    cmd: python -m stages word2vec anonymized
    deps:
    - path: artifacts/configs/embeddings/anonymized.json
      hash: md5
      md5: 2f0739dce420767318d380ff35afdfae
      size: 45
    - path: artifacts/configs/splits/anonymized.json
      hash: md5
      md5: 0f431f9891af00c96da8f8eb3fca0387
      size: 55
    - path: artifacts/examples/anonymized/train.parquet
      hash: md5
      md5: 1eb52b86d31f42e2e3a8437e9c44a009
      size: 301573920
    - path: artifacts/vocabularies/anonymized.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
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
    - path: artifacts/embeddings/anonymized.npy
      hash: md5
      md5: 496d9220b7a379dd870c2aea9a805659
      size: 8000128
    - path: results/times/word2vec@anonymized.json
      hash: md5
      md5: 7eee51c9740ae348cfde1d33dda34df1
      size: 196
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
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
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
      md5: 7f77566dd2d5ab49a216f54fe7e0f2ad
      size: 10716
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
      md5: 79355747ac96d3c07c52890c08e7c9cf.dir
      size: 258
      nfiles: 2
    - path: artifacts/configs/extras.json
      hash: md5
      md5: b281390879cb4f03a9bbe5c9d50a162f
      size: 25
    - path: artifacts/configs/scope.json
      hash: md5
      md5: d4bd7a53ae0490fbb14d32eeec8b5e06
      size: 119
    - path: artifacts/configs/training
      hash: md5
      md5: 6f7bbeb8c8e01cf5f7c3225867e06e42.dir
      size: 724
      nfiles: 2
    - path: results/times/plan.json
      hash: md5
      md5: 6bcecb715d94c1a60974f30a162de5f2
      size: 195
  train@SpanPointer-anon:
    cmd: python -m stages train SpanPointer-anon
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/SpanPointer-anon.json
      hash: md5
      md5: 978594a3f8c5dc08e59015723139803a
      size: 724
    - path: artifacts/embeddings/anonymized.npy
      hash: md5
      md5: 496d9220b7a379dd870c2aea9a805659
      size: 8000128
    - path: artifacts/examples/anonymized/train.parquet
      hash: md5
      md5: 1eb52b86d31f42e2e3a8437e9c44a009
      size: 301573920
    - path: artifacts/examples/anonymized/validation.parquet
      hash: md5
      md5: 4e8b90da9fb8e1c6c1e64e6f1b012e8e
      size: 1499768
    - path: artifacts/vocabularies/anonymized.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    outs:
    - path: models/SpanPointer-anon/model.json
      hash: md5
      md5: a0efc3848fc590e8cf452ffd6893f8ab
      size: 479
    - path: models/SpanPointer-anon/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/SpanPointer-anon/weights.npz
      hash: md5
      md5: aad0cd69c487fd85a1d9a28a15b0bb67
      size: 10855908
    - path: results/curves/SpanPointer-anon.csv
      hash: md5
      md5: 160c33c02d4a024e4011e02bb1dd6ad0
      size: 754
    - path: results/times/train@SpanPointer-anon.json
      hash: md5
      md5: 6c455a798cabfb08ae897a8096a601ea
      size: 239
  decode@SpanPointer-anon-sample:
    cmd: python -m stages decode SpanPointer-anon-sample
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-anon-sample.json
      hash: md5
      md5: ca30771e81b54ce8207f62e413003763
      size: 258
    - path: models/SpanPointer-anon/model.json
      hash: md5
      md5: a0efc3848fc590e8cf452ffd6893f8ab
      size: 479
    - path: models/SpanPointer-anon/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/SpanPointer-anon/weights.npz
      hash: md5
      md5: aad0cd69c487fd85a1d9a28a15b0bb67
      size: 10855908
    outs:
    - path: results/nbest/SpanPointer-anon-sample.parquet
      hash: md5
      md5: 1762e2c4515fef0606d76f7a5d5c8ef4
      size: 18591935
    - path: results/times/decode@SpanPointer-anon-sample.json
      hash: md5
      md5: 621dbc8f3fbd44a51b020b83ec49d0f6
      size: 984
    - path: results/timings/SpanPointer-anon-sample.csv
      hash: md5
      md5: c2c14097224e1493d01a3c016ef266a9
      size: 9619
  probe:
    cmd: python -m stages probe
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/scope.json
      hash: md5
      md5: d4bd7a53ae0490fbb14d32eeec8b5e06
      size: 119
    - path: artifacts/examples
      hash: md5
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
      nfiles: 4
    - path: models
      hash: md5
      md5: 48034a7873a3d38496192efbd7935d8f.dir
      size: 11105904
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
      md5: 586abde480903450257008b8d8a7a274.dir
      size: 168998596
      nfiles: 5
    - path: results/times/probe.json
      hash: md5
      md5: 8225186c792d8968541d9b3aff18f73e
      size: 241
  rerank:
    cmd: python -m stages rerank
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
      nfiles: 4
    - path: artifacts/probes
      hash: md5
      md5: 586abde480903450257008b8d8a7a274.dir
      size: 168998596
      nfiles: 5
    - path: artifacts/systems
      hash: md5
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: results/nbest
      hash: md5
      md5: 06bca76a28a760f81411e8af1db9b5ba.dir
      size: 18591935
      nfiles: 2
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
          SpanPointer-anon-sample:
            model: SpanPointer-anon
            method: sample
            rerankers:
            - composed
            - extractive
            all_articles: true
    outs:
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: results/summaries.parquet
      hash: md5
      md5: 3a2c3eb42952e3a29f57852055f8392d
      size: 8301943
    - path: results/times/rerank.json
      hash: md5
      md5: f8ec655c28fa95ec05c409555868df5d
      size: 390
  score:
    cmd: python -m stages score
    deps:
    - path: artifacts/configs/scope.json
      hash: md5
      md5: d4bd7a53ae0490fbb14d32eeec8b5e06
      size: 119
    - path: artifacts/examples
      hash: md5
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
      nfiles: 4
    - path: results/summaries.parquet
      hash: md5
      md5: 3a2c3eb42952e3a29f57852055f8392d
      size: 8301943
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
      md5: 037fd3e0d7f928990b2e8158f3f8fe35
      size: 1985550
    - path: results/metrics.json
      hash: md5
      md5: 9ed1229118beb1b2557149d30fb8fda7
      size: 28
    - path: results/penalty.csv
      hash: md5
      md5: 094d0c6a40b8ea565e21b4e62a4edce9
      size: 29
    - path: results/scores.csv
      hash: md5
      md5: 1125cb7937d2478a15784d350f861cb7
      size: 2875
    - path: results/times/score.json
      hash: md5
      md5: 404bd73e78d28e96773612e51496a3dc
      size: 195
  judge:
    cmd: python -m stages judge
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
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
      md5: 9679198539cdc52137e7f30d16901b91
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
      md5: b281390879cb4f03a9bbe5c9d50a162f
      size: 25
    - path: artifacts/embeddings
      hash: md5
      md5: 214e1f2f550ce304f9aadb0fb3a808f0.dir
      size: 8000128
      nfiles: 1
    - path: artifacts/examples
      hash: md5
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
      nfiles: 4
    - path: artifacts/vocabularies
      hash: md5
      md5: ab312fb970cef250b588de00238fec46.dir
      size: 249517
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
      md5: 4fb45079351c6151e478b7420528a600.dir
      size: 3
      nfiles: 1
    - path: results/times/extras.json
      hash: md5
      md5: ae2ae1c344ca393cfbf9cf328167695a
      size: 196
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
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
      nfiles: 4
    - path: artifacts/extras
      hash: md5
      md5: 4fb45079351c6151e478b7420528a600.dir
      size: 3
      nfiles: 1
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: artifacts/probes
      hash: md5
      md5: 586abde480903450257008b8d8a7a274.dir
      size: 168998596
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
      md5: ab312fb970cef250b588de00238fec46.dir
      size: 249517
      nfiles: 1
    - path: models
      hash: md5
      md5: 48034a7873a3d38496192efbd7935d8f.dir
      size: 11105904
      nfiles: 4
    - path: notebooks
      hash: md5
      md5: 356639b669e509f87b08febdd0e1fc50.dir
      size: 64156
      nfiles: 7
    - path: presets
      hash: md5
      md5: 2299f7466354eab581504d2761a6682a.dir
      size: 5617
      nfiles: 4
    - path: results/articles.parquet
      hash: md5
      md5: 037fd3e0d7f928990b2e8158f3f8fe35
      size: 1985550
    - path: results/curves
      hash: md5
      md5: ecea1131dc3dbd72aefbce2fe791c62e.dir
      size: 754
      nfiles: 2
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/nbest
      hash: md5
      md5: 06bca76a28a760f81411e8af1db9b5ba.dir
      size: 18591935
      nfiles: 2
    - path: results/scores.csv
      hash: md5
      md5: 1125cb7937d2478a15784d350f861cb7
      size: 2875
    - path: results/summaries.parquet
      hash: md5
      md5: 3a2c3eb42952e3a29f57852055f8392d
      size: 8301943
    - path: results/timings
      hash: md5
      md5: bc0a9ba50762153d6d4e64c9f0efe5a7.dir
      size: 9619
      nfiles: 2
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
      md5: baf4977bf9db8360f0a52f62638fe678.dir
      size: 344774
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
          anonymized:
            anonymize: true
            tag: true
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
          epochs: 10
          checks_per_epoch: 2
          pointer_epochs: 3
          vocabularies:
          - 200
          - 1000
          - 5000
          optimizer_pairs: 500000
          overfit_pairs: 1000
          overfit_words: 3000
          overfit_epochs: 240
        models:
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
            anonymized: kept
            plain:
              anonymize: false
              tag: false
              corpus: news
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
            SpanPointer-anon: kept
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
            SpanPointer-anon-sample: kept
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
          - beta
          - seeds
          - ablation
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
          SpanPointer-anon-sample:
            model: SpanPointer-anon
            method: sample
            rerankers:
            - composed
            - extractive
            all_articles: true
        seed: 1
        study:
          name: cpu
          preset: cpu
          extras: []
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
      md5: 2e63b38555578560dc01749b8a18cf89.dir
      size: 148600
      nfiles: 4
    - path: artifacts/record
      hash: md5
      md5: 428e6803763cae3d1d3b07348e00c992.dir
      size: 1250573
      nfiles: 12
    - path: artifacts/report
      hash: md5
      md5: 3673f7665244891d33131a9ae2e46317.dir
      size: 1296456
      nfiles: 40
    - path: reports/cpu
      hash: md5
      md5: c39b15659424fa2523e4d79d4f62dbd2.dir
      size: 1298699
      nfiles: 41
