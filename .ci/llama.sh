# Sourced by .ci/run: a real llama.cpp server with a small real model, for the slow tests.

llama_cache=${XDG_CACHE_HOME:-$HOME/.cache}/tableside-ci
llama_tools=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

fetch_llama() {
  mkdir -p "$llama_cache"
  if [[ ! -x $llama_cache/llama/bin/llama-server ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Install micromamba first: llama.cpp comes from conda-forge." >&2
      return 1
    fi
    micromamba create --yes --quiet --prefix "$llama_cache/llama" \
      --override-channels --channel conda-forge 'llama.cpp=*=cpu*'
  fi
  if [[ ! -f $llama_cache/smollm2-f32.gguf ]]; then
    local work=$llama_cache/converting
    python3 -m venv --clear "$work"
    "$work/bin/pip" install --quiet 'gguf==0.19.*' 'huggingface-hub>=1,<3' numpy
    "$work/bin/hf" download HuggingFaceTB/SmolLM2-135M-Instruct --local-dir "$work/model" \
      config.json model.safetensors tokenizer.json tokenizer_config.json >/dev/null
    "$work/bin/python" "$llama_tools/smollm_to_gguf.py" "$work/model" "$work/smollm2-f32.gguf"
    # Moved only when whole, so that a broken run leaves nothing that looks finished.
    mv "$work/smollm2-f32.gguf" "$llama_cache/"
    rm -rf "$work"
  fi
}

# start_llama PORT LOG_FILE sets llama_pid and TEST_LLAMA_URL.
start_llama() {
  "$llama_cache/llama/bin/llama-server" --model "$llama_cache/smollm2-f32.gguf" --jinja \
    --host 127.0.0.1 --port "$1" --ctx-size 8192 --parallel 1 --threads 1 >"$2" 2>&1 &
  llama_pid=$!
  export TEST_LLAMA_URL="http://127.0.0.1:$1/v1"
  for _ in {1..120}; do
    curl --silent --fail --noproxy '*' --output /dev/null "http://127.0.0.1:$1/health" && return
    kill -0 "$llama_pid" 2>/dev/null || break
    sleep 1
  done
  cat "$2" >&2
  return 1
}
