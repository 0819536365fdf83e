# Model-written; each key was checked by a model against the source it cites.
format: 1
title: Training on many GPUs
topic: gpu-acceleration
questions:
  - id: ddp-out-of-memory
    stem: This training job fails on its first step. Which change lets it fit in memory?
    exhibit: |-
      ```text
      strategy=ddp  gpus=8  micro_batch=1
      weights=14GB  grads=14GB  optimizer=84GB
      rank 0: CUDA out of memory (capacity 80GB)
      ```
    options:
      - id: more-workers
        text: Add eight more DDP workers
        rationale: Each new worker needs its own 112 GB copy.
      - id: fsdp
        text: Shard model state with FSDP
        correct: true
        rationale: Each GPU then stores about 14 GB of the 112 GB.
      - id: accumulate
        text: Use gradient accumulation
        rationale: It simulates a larger batch and frees no model state.
      - id: shorter-sequences
        text: Halve the sequence length
        rationale: That shrinks activations, but the 112 GB remains.
    explanation: >-
      Weights, gradients and optimizer state total 112 GB, and DDP puts all of it on every 80 GB
      GPU. FSDP divides it among the eight, gathering weights only while they are needed.
    key_idea: DDP copies model state; FSDP shards it.
    trap: Under DDP, more GPUs add throughput but no room for a bigger model.
    sources:
      - title: "PyTorch: Getting started with Fully Sharded Data Parallel"
        url: https://github.com/pytorch/tutorials/blob/HEAD/intermediate_source/FSDP_tutorial.rst

  - id: fp16-gradient-underflow
    stem: >-
      A model trains well in FP32. With FP16 autocast it runs faster but stops improving, and many
      gradients that used to be tiny are now exactly zero. None is infinite or NaN. Which change
      fixes the cause and keeps the FP16 speedup?
    options:
      - id: clip
        text: Clip the gradient norm before each update
        rationale: Clipping reins in large gradients. These ones are too small.
      - id: learning-rate
        text: Raise the learning rate
        rationale: >-
          The learning rate applies after the values are lost, and any multiple of zero is zero.
      - id: cast-after
        text: Cast the gradients to FP32 after the backward pass
        rationale: A wider type cannot bring back a value that has already been rounded to zero.
      - id: loss-scaling
        text: Scale the loss with `GradScaler`
        correct: true
        rationale: >-
          A larger loss makes every gradient larger by the same factor, lifting tiny ones into the
          range of FP16.
    explanation: >-
      The gradients are underflowing: they are smaller than FP16 can represent. `GradScaler`
      multiplies the loss before the backward pass, then removes that factor from the gradients
      before the optimizer uses them. The update keeps its intended size.
    key_idea: Loss scaling keeps small FP16 gradients from rounding to zero.
    trap: Autocast only chooses the precision of each operation. It does not scale the loss.
    sources:
      - title: "PyTorch: Automatic mixed precision recipe"
        url: https://github.com/pytorch/tutorials/blob/HEAD/recipes_source/recipes/amp_recipe.py

  - id: long-context-activations
    stem: >-
      A dense model trains in Megatron Core with tensor parallelism and a micro-batch of one. When
      sequences grow from 4,000 to 64,000 tokens, activations exhaust GPU memory. You have spare
      GPUs. Which technique divides all of a layer's activations among them by token position?
    options:
      - id: sequence
        text: Sequence parallelism
        rationale: >-
          In Megatron, this divides only the LayerNorm and dropout activations by token position.
      - id: context
        text: Context parallelism
        correct: true
        rationale: Each GPU takes one stretch of the sequence and holds the activations for it.
      - id: pipeline
        text: Pipeline parallelism
        rationale: Each stage holds fewer layers, but still runs the full sequence through them.
      - id: data
        text: Data parallelism
        rationale: Workers take different examples, so each still handles all 64,000 tokens of one.
    explanation: >-
      Context parallelism cuts the input into stretches, so activation memory per GPU falls as the
      group grows. Most operations treat tokens independently and need no change. Attention does
      need the other tokens, so the GPUs exchange keys and values.
    key_idea: When one long sequence will not fit, split it with context parallelism.
    trap: Sequence parallelism has the more tempting name, but covers only part of each layer.
    sources:
      - title: "Megatron Core: Context parallelism"
        url: https://github.com/NVIDIA/Megatron-LM/blob/HEAD/docs/user-guide/features/context_parallel.md
      - title: "Megatron Core: Parallelism strategies guide"
        url: https://github.com/NVIDIA/Megatron-LM/blob/HEAD/docs/user-guide/parallelism-guide.md
