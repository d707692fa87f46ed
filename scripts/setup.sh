# shellcheck shell=bash
# Sourced by the other scripts. Moves to the repository's root, and defines the need_* functions:
# each puts a tool on PATH, and first installs it in the user's cache folder if it is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/drainplan
RUST=1.96.0
KUBERNETES=${LAB_KUBERNETES:-1.34.3}
HELM=4.2.0
KUSTOMIZE=5.8.1

# One pinned toolchain, so that lints and the page's size are the same on every machine.
need_rust() {
  use_conda "rust-$RUST" "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" trunk=0.21.14 binaryen=121
  if ! has cc; then
    [ "$(uname -s)" = Linux ] || fail "Rust needs a linker: run xcode-select --install"
    ln -s "$CACHE/rust-$RUST"/bin/*-conda-linux-gnu-cc "$CACHE/rust-$RUST/bin/cc"
  fi
}

# The wasm-bindgen program must be the same version as the crate.
need_page_tools() {
  need_rust
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
  use "wasm-bindgen-$version" cargo install wasm-bindgen-cli --version "$version" --no-default-features --bin wasm-bindgen --root
}

need_python() {
  python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null || use_conda python-3.12 python=3.12
}

need_python_packages() {
  need_python
  use "venv-$( (python3 -V && cat lab/requirements.txt) | cksum | cut -d' ' -f1)" make_venv
}

need_node() {
  if ! has npm || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    use_conda node-22 nodejs=22
  fi
}

need_node_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_chromium() {
  if [ -n "${CHROMIUM-}" ] || has chromium chromium-browser google-chrome || from_debian chromium; then
    return
  fi
  need_node_packages
  export PLAYWRIGHT_BROWSERS_PATH=$CACHE/playwright
  npx playwright install chromium || fail "could not download Chromium: install it, or set CHROMIUM to its path"
}

need_firefox() {
  has firefox firefox-esr || from_debian firefox-esr || use_conda firefox firefox
}

# For a program that has its own name in both Debian and conda-forge.
need_program() {
  has "$1" || from_debian "$1" || use_conda "$1" "$1"
}

need_groovy() {
  if has groovy || from_debian groovy; then
    # Debian's launcher otherwise expects the default JDK, which is absent if another Java came first.
    export JAVA_HOME=${JAVA_HOME:-$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')}
    return
  fi
  install_once groovy conda_create groovy --prefix
  # The package's own bin/groovy works only in an activated environment.
  export JAVA_HOME=$CACHE/groovy/lib/jvm PATH=$CACHE/groovy/libexec/groovy/bin:$PATH
}

# Pinned, since the tests review what they render.
need_renderers() {
  use_conda "helm-$HELM-kustomize-$KUSTOMIZE" "kubernetes-helm=$HELM" "kustomize=$KUSTOMIZE"
}

need_actionlint() {
  has actionlint || use_conda actionlint actionlint
}

# Kept off PATH: the lab's kubectl is only ever run with the lab's kubeconfig.
need_control_plane() {
  need_program openssl
  install_once "kube-$KUBERNETES" conda_create "kubernetes-server=$KUBERNETES" "kubernetes-client=$KUBERNETES" etcd --prefix
  export KUBE_BIN=$CACHE/kube-$KUBERNETES/bin
}

# install_once FOLDER COMMAND...: runs the command with the folder's path as its last argument.
# The marker outlives a failed or interrupted install, which is then started afresh.
install_once() {
  local folder=$CACHE/$1
  shift
  if [ -d "$folder" ] && [ ! -e "$folder.unfinished" ]; then
    return
  fi
  echo "Installing $folder" >&2
  mkdir -p "$CACHE"
  touch "$folder.unfinished"
  rm -rf "$folder"
  "$@" "$folder" >&2 || fail "could not install $folder"
  rm "$folder.unfinished"
}

use() {
  install_once "$@"
  export PATH=$CACHE/$1/bin:$PATH
}

# use_conda FOLDER PACKAGE...
use_conda() {
  use "$1" conda_create "${@:2}" --prefix
}

conda_create() {
  has micromamba || use micromamba download_micromamba
  micromamba create --yes --quiet --root-prefix "$CACHE/conda" --override-channels --channel conda-forge "$@"
}

download_micromamba() {
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) fail "the scripts run on Linux and macOS, on x86-64 or Arm; this is $(uname -sm)" ;;
  esac
  curl --fail --silent --show-error --location --create-dirs --output "$1/bin/micromamba" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" &&
    chmod +x "$1/bin/micromamba"
}

make_venv() {
  python3 -m venv "$1" && "$1/bin/pip" install --quiet --disable-pip-version-check --requirement lab/requirements.txt
}

# Only as root, and only on Debian: Ubuntu's browser packages are stubs for snaps.
from_debian() {
  [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release &&
    apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1" >&2
}

# Whether any of these programs is on PATH.
has() {
  local name
  for name in "$@"; do
    command -v "$name" >/dev/null && return
  done
  return 1
}

step() {
  printf '\n== %s\n' "$1"
}

fail() {
  echo "error: $1" >&2
  exit 1
}
