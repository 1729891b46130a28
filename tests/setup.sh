# shellcheck shell=bash
# What tests/run and tests/lint share: the build with tests, and running named stages.

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../deploy/setup.sh"

test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev)

configure_with_tests() {
  install_packages "${test_packages[@]}"
  configure build -DCMAKE_BUILD_TYPE=Release -DTERCET_TESTS=ON -DTERCET_WERROR=ON
}

install_node() {
  install_packages nodejs npm
  install_node_modules "$root"
}

check_stages() {
  local stage
  for stage in "$@"; do
    declare -F "stage_$stage" >/dev/null || die "There is no stage called $stage. Try $0 --help"
  done
}

# run_stages NAME...: runs each stage_NAME in the project's root, and then sums up. Only a failed
# build stops the stages after it.
run_stages() {
  local stage began status verdict summary=() failed=0
  for stage in "$@"; do
    echo "== $stage"
    began=$SECONDS
    # Not `( … ) || status=$?`, under which bash would ignore -e for the whole stage.
    set +e
    (
      set -e
      cd "$root"
      "stage_$stage"
    )
    status=$?
    set -e
    verdict=passed
    ((status == 0)) || verdict=FAILED failed=1
    summary+=("$(printf '%-12s %s in %d s' "$stage" "$verdict" $((SECONDS - began)))")
    echo "== ${summary[-1]}"
    [[ $stage != build || $status == 0 ]] || break
  done
  printf '%s\n' '' "${summary[@]}"
  return "$failed"
}
