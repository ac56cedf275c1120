name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo test --locked
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install './python[dev]' && pytest python/tests/test_env.py python/tests/test_vector.py

  programs:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build and pack both programs
        run: |
          name=tanchishe-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH
          for folder in . crates/window; do
            cargo install --locked --no-track --path "$folder" --root "$name" --target-dir target
          done
          cp -R README*.md LICENSE-* crates/window/assets/{OFL.txt,icon.svg} packaging/* "$name"
          mkdir dist
          tar -czf "dist/$name.tar.gz" "$name"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path python/Cargo.toml --out dist
          manylinux: auto
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo web
      - run: tar -czf "tanchishe-${GITHUB_REF_NAME//\//-}-web.tar.gz" -C dist web
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: "*.tar.gz"

  release:
    needs: [programs, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*
        env:
          GH_TOKEN: ${{ github.token }}
