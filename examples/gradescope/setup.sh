#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

# List the toolchains of the languages that you accept, as COMMAND:PACKAGE.
missing=()
for toolchain in javac:default-jdk-headless python3:python3; do
	command -v "${toolchain%:*}" >/dev/null || missing+=("${toolchain#*:}")
done
if [ "${#missing[@]}" -gt 0 ]; then
	apt-get update
	DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi

# A zip made on Windows marks nothing as executable.
chmod +x "${AUTOGRADER:-/autograder}/source/run"
