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
      md5: 51ec6a932d573a08f5464439d90473b7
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
      md5: 11ecca98157532864037fe38aab61ce0
      size: 196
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
      md5: 726268d4f168281c33288d55015f8ec6
      size: 197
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
      md5: d237758f0763300b607679c4f7433077
      size: 195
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
      md5: d92f592de996400b68908892578b023e
      size: 197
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
      md5: 5e05f8a0e26e08793a2ee7157e667375
      size: 10967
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
      md5: 8a98deef91311d4f6eec89bae1c36e53.dir
      size: 8878
      nfiles: 10
    - path: artifacts/configs/extras.json
      hash: md5
      md5: f5f8e2440c75feb844252890de3e3d45
      size: 3087
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 9527e4854b4ff52ab1adfba404759f38
      size: 90
    - path: artifacts/configs/training
      hash: md5
      md5: 7fa10cc7e76ae4cb5054e7f7630a49ec.dir
      size: 3569
      nfiles: 5
    - path: results/times/plan.json
      hash: md5
      md5: 485e7e1e03b121a711edea0cd1bade20
      size: 209
  train@AttnSeq2Seq:
    cmd: python -m stages train AttnSeq2Seq
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/AttnSeq2Seq.json
      hash: md5
      md5: 465dac48e8ee8d401710a99d59b5f606
      size: 791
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
    - path: models/AttnSeq2Seq/model.json
      hash: md5
      md5: 9afe51923ded7d290278385920239136
      size: 502
    - path: models/AttnSeq2Seq/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/AttnSeq2Seq/weights.npz
      hash: md5
      md5: 20c7163e19238618b6430c29c86bcd9a
      size: 13812094
    - path: results/curves/AttnSeq2Seq.csv
      hash: md5
      md5: 3c4ff20f39abcda6e6078909595691d3
      size: 1107
    - path: results/times/train@AttnSeq2Seq.json
      hash: md5
      md5: 5fd4d645b409df24cf7dccd5e5416ff8
      size: 243
  train@HierEnc:
    cmd: python -m stages train HierEnc
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/HierEnc.json
      hash: md5
      md5: 7e8c83e51ffc5436a15b05739f348527
      size: 921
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
    - path: models/HierEnc/model.json
      hash: md5
      md5: f4face9c6b6b902c3b58eafc443b9f2d
      size: 632
    - path: models/HierEnc/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/HierEnc/weights.npz
      hash: md5
      md5: 4254b6b3de411e345929a05fea130d45
      size: 14296110
    - path: results/curves/HierEnc.csv
      hash: md5
      md5: ef9eaf932ec432b87200b22c508d4513
      size: 1086
    - path: results/times/train@HierEnc.json
      hash: md5
      md5: 86ff14509d719c24d5d1180999e17b54
      size: 243
  train@HierEnc+POS:
    cmd: python -m stages train HierEnc+POS
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/HierEnc+POS.json
      hash: md5
      md5: 9a1cdb784c03b6c256f76fb89939b35b
      size: 937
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
    - path: models/HierEnc+POS/model.json
      hash: md5
      md5: 13c46fb85d96e46aa2243634c6cee564
      size: 648
    - path: models/HierEnc+POS/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/HierEnc+POS/weights.npz
      hash: md5
      md5: f47864a676942d97bae5e48286a3ff67
      size: 14361870
    - path: results/curves/HierEnc+POS.csv
      hash: md5
      md5: 6c76726fed587da368d672abe1e80366
      size: 1101
    - path: results/times/train@HierEnc+POS.json
      hash: md5
      md5: caa99b3e98d26aecef03f398e687b11c
      size: 242
  train@HierEnc-SW:
    cmd: python -m stages train HierEnc-SW
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/HierEnc-SW.json
      hash: md5
      md5: 74ce696ee1fbc998c9e122bbe3cca131
      size: 920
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
    - path: models/HierEnc-SW/model.json
      hash: md5
      md5: 4a247542d4c0c0b9301725db2c6069a8
      size: 631
    - path: models/HierEnc-SW/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/HierEnc-SW/weights.npz
      hash: md5
      md5: d74c17361fd19742033a39d9e4cdf215
      size: 14296110
    - path: results/curves/HierEnc-SW.csv
      hash: md5
      md5: 4aab5b74e67214553cd2ddf74d06f4e5
      size: 1081
    - path: results/times/train@HierEnc-SW.json
      hash: md5
      md5: bd9bab4be961ade55f6a4a76a038e60f
      size: 239
  decode@AttnSeq2Seq-greedy:
    cmd: python -m stages decode AttnSeq2Seq-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/AttnSeq2Seq-greedy.json
      hash: md5
      md5: 48485f83ebe9c928fa6d0ee2735b412f
      size: 282
    - path: models/AttnSeq2Seq/model.json
      hash: md5
      md5: 9afe51923ded7d290278385920239136
      size: 502
    - path: models/AttnSeq2Seq/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/AttnSeq2Seq/weights.npz
      hash: md5
      md5: 20c7163e19238618b6430c29c86bcd9a
      size: 13812094
    outs:
    - path: results/nbest/AttnSeq2Seq-greedy.parquet
      hash: md5
      md5: ef130e27f3277c813fdf0169d05fd2bd
      size: 140632
    - path: results/times/decode@AttnSeq2Seq-greedy.json
      hash: md5
      md5: d2c8616f23cd48819347f0fabf8d0913
      size: 254
    - path: results/timings/AttnSeq2Seq-greedy.csv
      hash: md5
      md5: 574bb0f9e32a4325429ca3bc65c0488c
      size: 899
  decode@AttnSeq2Seq-beam:
    cmd: python -m stages decode AttnSeq2Seq-beam
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/AttnSeq2Seq-beam.json
      hash: md5
      md5: dfef66d6c7c0fbec07bab3aba1a095fd
      size: 879
    - path: models/AttnSeq2Seq/model.json
      hash: md5
      md5: 9afe51923ded7d290278385920239136
      size: 502
    - path: models/AttnSeq2Seq/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/AttnSeq2Seq/weights.npz
      hash: md5
      md5: 20c7163e19238618b6430c29c86bcd9a
      size: 13812094
    outs:
    - path: results/nbest/AttnSeq2Seq-beam.parquet
      hash: md5
      md5: d4bdbec851603ce4c89cf18d026a2aec
      size: 3550244
    - path: results/times/decode@AttnSeq2Seq-beam.json
      hash: md5
      md5: c76b141381b26917bf47524e78e36c8c
      size: 240
    - path: results/timings/AttnSeq2Seq-beam.csv
      hash: md5
      md5: 2d99706de7c6456c56fd5654c8e66e61
      size: 15668
  decode@AttnSeq2Seq-dbs-g:
    cmd: python -m stages decode AttnSeq2Seq-dbs-g
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/AttnSeq2Seq-dbs-g.json
      hash: md5
      md5: e6665a4a4a02d4ad5b4336da57cf14ee
      size: 907
    - path: models/AttnSeq2Seq/model.json
      hash: md5
      md5: 9afe51923ded7d290278385920239136
      size: 502
    - path: models/AttnSeq2Seq/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/AttnSeq2Seq/weights.npz
      hash: md5
      md5: 20c7163e19238618b6430c29c86bcd9a
      size: 13812094
    outs:
    - path: results/nbest/AttnSeq2Seq-dbs-g.parquet
      hash: md5
      md5: 7d012fe39c3b55ee618ba202758eb6fe
      size: 2335413
    - path: results/times/decode@AttnSeq2Seq-dbs-g.json
      hash: md5
      md5: 9f984566fafe8ecb00fbc427372548ad
      size: 254
    - path: results/timings/AttnSeq2Seq-dbs-g.csv
      hash: md5
      md5: b43871461910e88868c0a50896c8cdaf
      size: 6919
  decode@AttnSeq2Seq-dbs-l:
    cmd: python -m stages decode AttnSeq2Seq-dbs-l
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/AttnSeq2Seq-dbs-l.json
      hash: md5
      md5: 383f4970106877b6ac0b4dd3d1c8b003
      size: 1927
    - path: models/AttnSeq2Seq/model.json
      hash: md5
      md5: 9afe51923ded7d290278385920239136
      size: 502
    - path: models/AttnSeq2Seq/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/AttnSeq2Seq/weights.npz
      hash: md5
      md5: 20c7163e19238618b6430c29c86bcd9a
      size: 13812094
    outs:
    - path: results/nbest/AttnSeq2Seq-dbs-l.parquet
      hash: md5
      md5: 9f0a801f6f38720560f01eeb6b011c63
      size: 27036774
    - path: results/times/decode@AttnSeq2Seq-dbs-l.json
      hash: md5
      md5: 394f9182be5e19890c0b7b50806bbbd0
      size: 243
    - path: results/timings/AttnSeq2Seq-dbs-l.csv
      hash: md5
      md5: f13efcc348878674a34f6effce3716ba
      size: 59608
  decode@AttnSeq2Seq-local:
    cmd: python -m stages decode AttnSeq2Seq-local
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/AttnSeq2Seq-local.json
      hash: md5
      md5: 7b1d5cce73d157fd1e70f84fdb1bb883
      size: 905
    - path: models/AttnSeq2Seq/model.json
      hash: md5
      md5: 9afe51923ded7d290278385920239136
      size: 502
    - path: models/AttnSeq2Seq/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/AttnSeq2Seq/weights.npz
      hash: md5
      md5: 20c7163e19238618b6430c29c86bcd9a
      size: 13812094
    outs:
    - path: results/nbest/AttnSeq2Seq-local.parquet
      hash: md5
      md5: 292101306f1cd6a59141cfb8c75b699e
      size: 1785744
    - path: results/times/decode@AttnSeq2Seq-local.json
      hash: md5
      md5: 70ea71d707defa0c9aeb3c47f9bfca40
      size: 242
    - path: results/timings/AttnSeq2Seq-local.csv
      hash: md5
      md5: 695cdc69264ce8b9c5c4d421c1f231c3
      size: 6921
  decode@AttnSeq2Seq-blocked:
    cmd: python -m stages decode AttnSeq2Seq-blocked
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/AttnSeq2Seq-blocked.json
      hash: md5
      md5: ac7b56b3b86598270c975257ba22ef70
      size: 1341
    - path: models/AttnSeq2Seq/model.json
      hash: md5
      md5: 9afe51923ded7d290278385920239136
      size: 502
    - path: models/AttnSeq2Seq/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/AttnSeq2Seq/weights.npz
      hash: md5
      md5: 20c7163e19238618b6430c29c86bcd9a
      size: 13812094
    outs:
    - path: results/nbest/AttnSeq2Seq-blocked.parquet
      hash: md5
      md5: f1ef060c30c71e393350bfaebc63cd10
      size: 2181704
    - path: results/times/decode@AttnSeq2Seq-blocked.json
      hash: md5
      md5: 767ffc5352e92727c4b35ec09bf24dca
      size: 254
    - path: results/timings/AttnSeq2Seq-blocked.csv
      hash: md5
      md5: bfc676c445cf52d33dd4beb61eb38e81
      size: 6894
  decode@HierEnc-beam:
    cmd: python -m stages decode HierEnc-beam
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/HierEnc-beam.json
      hash: md5
      md5: dfef66d6c7c0fbec07bab3aba1a095fd
      size: 879
    - path: models/HierEnc/model.json
      hash: md5
      md5: f4face9c6b6b902c3b58eafc443b9f2d
      size: 632
    - path: models/HierEnc/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/HierEnc/weights.npz
      hash: md5
      md5: 4254b6b3de411e345929a05fea130d45
      size: 14296110
    outs:
    - path: results/nbest/HierEnc-beam.parquet
      hash: md5
      md5: 965707b0b381f94bab90f44a39df1405
      size: 3187724
    - path: results/times/decode@HierEnc-beam.json
      hash: md5
      md5: 9ae9f202fc38d72009f3589757fc699c
      size: 242
    - path: results/timings/HierEnc-beam.csv
      hash: md5
      md5: 7ef85f184996103c94b26393524ace4e
      size: 15698
  decode@HierEnc+POS-beam:
    cmd: python -m stages decode HierEnc+POS-beam
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/HierEnc+POS-beam.json
      hash: md5
      md5: dfef66d6c7c0fbec07bab3aba1a095fd
      size: 879
    - path: models/HierEnc+POS/model.json
      hash: md5
      md5: 13c46fb85d96e46aa2243634c6cee564
      size: 648
    - path: models/HierEnc+POS/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/HierEnc+POS/weights.npz
      hash: md5
      md5: f47864a676942d97bae5e48286a3ff67
      size: 14361870
    outs:
    - path: results/nbest/HierEnc+POS-beam.parquet
      hash: md5
      md5: b1a0999a09c7318034c33408021c9641
      size: 3218224
    - path: results/times/decode@HierEnc+POS-beam.json
      hash: md5
      md5: 92d11e46422d584c1ab0b90890c9d9d3
      size: 242
    - path: results/timings/HierEnc+POS-beam.csv
      hash: md5
      md5: 3b5629114aa063a46d02160d65a23a1e
      size: 15687
  decode@HierEnc-SW-beam:
    cmd: python -m stages decode HierEnc-SW-beam
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/HierEnc-SW-beam.json
      hash: md5
      md5: dfef66d6c7c0fbec07bab3aba1a095fd
      size: 879
    - path: models/HierEnc-SW/model.json
      hash: md5
      md5: 4a247542d4c0c0b9301725db2c6069a8
      size: 631
    - path: models/HierEnc-SW/vocabulary.json
      hash: md5
      md5: bdf3a89cd595cce2c8c2213586d2fcea
      size: 249517
    - path: models/HierEnc-SW/weights.npz
      hash: md5
      md5: d74c17361fd19742033a39d9e4cdf215
      size: 14296110
    outs:
    - path: results/nbest/HierEnc-SW-beam.parquet
      hash: md5
      md5: 81e5273acc444b1a96db9cec6b531cad
      size: 3210708
    - path: results/times/decode@HierEnc-SW-beam.json
      hash: md5
      md5: 88c7a5301a7e3df06f214867fa72df17
      size: 242
    - path: results/timings/HierEnc-SW-beam.csv
      hash: md5
      md5: f30efd1e7c11f8391ca3daecb7d4fc7c
      size: 15706
  probe:
    cmd: python -m stages probe
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 9527e4854b4ff52ab1adfba404759f38
      size: 90
    - path: artifacts/examples
      hash: md5
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
      nfiles: 4
    - path: models
      hash: md5
      md5: f8c39397b4549f2128933b89a8a34040.dir
      size: 57766665
      nfiles: 13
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
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: results/times/probe.json
      hash: md5
      md5: 94c4bf33f988fe3a42075e22602722be
      size: 197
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
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: artifacts/systems
      hash: md5
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: results/nbest
      hash: md5
      md5: e3ba56c3a221f0ef6d3f0ec7f1052f26.dir
      size: 46647167
      nfiles: 10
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
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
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
    outs:
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: results/summaries.parquet
      hash: md5
      md5: d594c567bb66f531f67d10236f8f15a4
      size: 17616054
    - path: results/times/rerank.json
      hash: md5
      md5: 7db9fe6778c8e88bc1358572dbebd007
      size: 196
  score:
    cmd: python -m stages score
    deps:
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 9527e4854b4ff52ab1adfba404759f38
      size: 90
    - path: artifacts/examples
      hash: md5
      md5: 78c959c9b3bfa3416c9f1b0fe9703086.dir
      size: 337274175
      nfiles: 4
    - path: results/summaries.parquet
      hash: md5
      md5: d594c567bb66f531f67d10236f8f15a4
      size: 17616054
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
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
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
      md5: a2fe222352f05e62af15a98a584fdf70
      size: 8116969
    - path: results/metrics.json
      hash: md5
      md5: 5d37c819cc936a1b5fb8b88139172dac
      size: 150
    - path: results/penalty.csv
      hash: md5
      md5: d6a1a4ae3d09428b3bc406d653cc96df
      size: 60
    - path: results/scores.csv
      hash: md5
      md5: 647316d72e51aa1c0cc81e042c6fd2be
      size: 45477
    - path: results/times/score.json
      hash: md5
      md5: 31ba01af4de1e336c8bf03e623440318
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
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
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
      md5: c0656854db9fbf85b5e45266eaaeebfb
      size: 210
  extras:
    cmd: python -m stages extras
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/extras.json
      hash: md5
      md5: f5f8e2440c75feb844252890de3e3d45
      size: 3087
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
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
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
      md5: c16c67e7816e8999cd9f50b9fa4f5f7f.dir
      size: 122441
      nfiles: 3
    - path: results/times/extras.json
      hash: md5
      md5: b6c8506bfd27f54688b85e9c94a73106
      size: 208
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
      md5: c16c67e7816e8999cd9f50b9fa4f5f7f.dir
      size: 122441
      nfiles: 3
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: artifacts/probes
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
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
      md5: f8c39397b4549f2128933b89a8a34040.dir
      size: 57766665
      nfiles: 13
    - path: notebooks
      hash: md5
      md5: c5aa2aee5aeb4cfb6e02fae1bf1c9283.dir
      size: 64105
      nfiles: 7
    - path: presets
      hash: md5
      md5: 76a8a43e10702000289e96e7d788af79.dir
      size: 5625
      nfiles: 4
    - path: results/articles.parquet
      hash: md5
      md5: a2fe222352f05e62af15a98a584fdf70
      size: 8116969
    - path: results/curves
      hash: md5
      md5: 95af6ae647813ac8dbba3bb7554283fb.dir
      size: 4375
      nfiles: 5
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/nbest
      hash: md5
      md5: e3ba56c3a221f0ef6d3f0ec7f1052f26.dir
      size: 46647167
      nfiles: 10
    - path: results/scores.csv
      hash: md5
      md5: 647316d72e51aa1c0cc81e042c6fd2be
      size: 45477
    - path: results/summaries.parquet
      hash: md5
      md5: d594c567bb66f531f67d10236f8f15a4
      size: 17616054
    - path: results/timings
      hash: md5
      md5: 34f3e753f3d88fc3f71cbbe1efe11fa0.dir
      size: 144000
      nfiles: 10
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
      md5: 8f5ccd58da3cb9874eff668970129353.dir
      size: 344198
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
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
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
            AttnSeq2Seq: kept
            HierEnc: kept
            HierEnc+POS: kept
            HierEnc-SW: kept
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
            AttnSeq2Seq-greedy: kept
            AttnSeq2Seq-beam: kept
            AttnSeq2Seq-dbs-g: kept
            AttnSeq2Seq-dbs-l: kept
            AttnSeq2Seq-local: kept
            AttnSeq2Seq-blocked: kept
            HierEnc-beam: kept
            HierEnc+POS-beam: kept
            HierEnc-SW-beam: kept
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
          ablation_articles: 12800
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
        seed: 1
        study:
          name: cpu
          preset: cpu
          extras:
          - beta
          - seeds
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
      md5: f701fb4b51befb1002b82daee26c034e.dir
      size: 527417
      nfiles: 4
    - path: artifacts/record
      hash: md5
      md5: f7d7fb5eeea282947216b2e654ef5c3b.dir
      size: 5430954
      nfiles: 12
    - path: artifacts/report
      hash: md5
      md5: e6997649fa22d6fdbb15e55304d11374.dir
      size: 3420143
      nfiles: 51
    - path: reports/cpu
      hash: md5
      md5: e299aac0ca16c2b9f419955c87371a80.dir
      size: 3423001
      nfiles: 52
