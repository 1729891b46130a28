# shellcheck shell=bash
# Installing and building, for the scripts that source this file. It writes only to standard
# error, so that standard output is left to the program that a script goes on to run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
programs=(tercet-server tercet tercet-load)

# Debian's names. "a|b" is content with either, and installs the first that apt has.
build_packages=(
  g++ cmake ninja-build pkg-config libboost-dev libboost-json-dev libspdlog-dev libfmt-dev
  libcli11-dev libncurses-dev libutf8proc-dev libsqlite3-dev libpq-dev libssl-dev libqrcodegencpp-dev
  zlib1g-dev libexpected-dev libprotozero-dev libboost-url-dev esbuild nodejs npm
)

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "$*"
  exit 1
}

# The comment at the head of the script is its help.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

on_path() {
  command -v "$1" >/dev/null
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# A browser or a Node that came from elsewhere will do, and Debian's would clash with it.
is_installed() {
  case $1 in
    libboost-dev) grep -Eqs 'BOOST_LIB_VERSION "1_(8[1-9]|9.|...)"' /usr/{,local/}include/boost/version.hpp ;;
    libboost-*-dev)
      local library=${1%-dev}
      compgen -G "/usr/lib/*/${library/-/_}.so" >/dev/null || [[ -e /usr/local/lib/${library/-/_}.so ]]
      ;;
    nodejs) on_path node ;;
    npm) on_path npm ;;
    chromium | chromium-browser) [[ -n ${CHROMIUM:-} ]] || on_path chromium || on_path chromium-browser ;;
    *\|*) is_installed "${1%%|*}" || is_installed "${1#*|}" ;;
    *) [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]] ;;
  esac
}

apt_version() {
  LC_ALL=C apt-cache policy "$1" | awk '$1 == "Candidate:" && $2 != "(none)" { print $2; exit }'
}

# What this release of Debian or Ubuntu calls a package.
apt_name() {
  if [[ $1 == libboost* ]] && dpkg --compare-versions "$(apt_version libboost-dev)" lt 1.81; then
    echo "${1%-dev}1.81-dev"
  elif [[ $1 == *\|* && -z $(apt_version "${1%%|*}") ]]; then
    apt_name "${1#*|}"
  else
    echo "${1%%|*}"
  fi
}

apt_install() {
  local command=(apt-get install --no-install-recommends "$@")
  say "Running: ${command[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive "${command[@]}" --yes --quiet --no-remove \
    -o DPkg::Lock::Timeout=300 >&2 </dev/null ||
    die "apt could not install these without your say. Run it yourself: sudo ${command[*]}"
}

# Debian starts a server when it installs one, and again at each boot, often on a public port.
apt_install_without_services() (
  local policy=/usr/sbin/policy-rc.d name
  if [[ ! -e $policy ]]; then
    trap 'as_root rm -f /usr/sbin/policy-rc.d' EXIT
    printf '#!/bin/sh\nexit 101\n' | as_root install -m 755 /dev/stdin "$policy"
  fi
  apt_install "$@"
  for name in "$@"; do
    is_service "$name" || continue
    if on_path systemctl; then
      as_root systemctl --quiet disable "$name" >&2
    elif [[ -x /etc/init.d/$name ]]; then
      as_root update-rc.d "$name" disable >&2
    fi
  done
)

is_service() {
  [[ " caddy haproxy nginx postgresql prometheus " == *" $1 "* ]]
}

# install_packages PACKAGE...: installs those that are missing.
install_packages() {
  local package missing=() names=() installer=apt_install
  if ! on_path apt-get || ! on_path dpkg-query; then
    say "This is not Debian or Ubuntu, so nothing is installed for you. If the next step fails,"
    say "install your system's versions of these (C++20, Boost 1.81 or later): $*"
    return
  fi
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || on_path sudo ||
    die "These are missing, and there is no sudo. Run this once as root, or install: ${missing[*]}"
  say "Installing with apt$( ((EUID == 0)) || echo ', through sudo'): ${missing[*]%%|*}"
  as_root apt-get update --quiet >&2 </dev/null || say "Going on with the lists that apt has."
  for package in "${missing[@]}"; do
    names+=("$(apt_name "$package")")
    if is_service "${names[-1]}"; then installer=apt_install_without_services; fi
  done
  "$installer" "${names[@]}"
}

# install_node_modules DIRECTORY: installs its lock file, unless that has been done since it changed.
install_node_modules() {
  local installed=$1/node_modules/.package-lock.json
  [[ -f $installed && ! $1/package-lock.json -nt $installed ]] && return
  node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' ||
    die "The tests need Node 18 or later on PATH."
  say "Installing npm packages into $1/node_modules"
  (cd "$1" && npm ci --no-audit --no-fund --loglevel=error >&2)
}

# One job for each core, as far as memory goes: a file that uses Beast takes over a gigabyte.
job_count() {
  local jobs kib limit
  jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
  kib=$(awk '$1 == "MemAvailable:" { print $2 }' /proc/meminfo 2>/dev/null || true)
  limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < kib)); then kib=$((limit / 1024)); fi
  if [[ -n $kib ]] && ((kib / 1500000 < jobs)); then jobs=$((kib / 1500000)); fi
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((jobs > 0 ? jobs : 1))}"
}

# configure DIRECTORY [CMAKE_FLAG...]: silent unless it fails.
configure() {
  local directory=$root/$1 generator=() output
  shift
  # A directory that plain CMake has set up keeps its generator.
  if [[ ! -f $directory/CMakeCache.txt ]] && on_path ninja; then generator=(-G Ninja); fi
  output=$(cmake -S "$root" -B "$directory" "${generator[@]}" "$@" 2>&1) || die "$output"
}

# build DIRECTORY [TARGET...]
build() {
  local directory=$root/$1
  shift
  cmake --build "$directory" --parallel "$(job_count)" --target "${@:-all}" >&2
}

build_programs() {
  install_packages "${build_packages[@]}"
  [[ -x $root/build/bin/tercet-server ]] || say "Building Tercet. The first time takes a few minutes."
  configure build -DCMAKE_BUILD_TYPE=Release
  build build "${programs[@]}"
}
