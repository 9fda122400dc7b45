name: Packages
on:
  push: {tags: ['v*']}
  workflow_dispatch:
permissions: {contents: read}

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix: {release: [12, 13]}
    runs-on: ubuntu-24.04
    container: debian:${{ matrix.release }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package && scripts/check-package && packaging/gather-fonts build/fonts
      - uses: actions/upload-artifact@v4
        with: {name: 'debian-${{ matrix.release }}', path: build/packages/*.deb}
      - uses: actions/upload-artifact@v4
        if: matrix.release == 13
        with: {name: fonts, path: build/fonts}

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y debian-archive-keyring
      - run: sudo scripts/package --windows && sudo scripts/check-package --windows
      - uses: actions/upload-artifact@v4
        with: {name: windows, path: build/packages/*-windows-*}

  # With each system's own compiler.
  native:
    needs: debian
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-2022, tools: choco install nsis ninja}
          - {os: macos-26, tools: brew install ninja}
    runs-on: ${{ matrix.os }}
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: fonts, path: build/fonts}
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with: {version: 6.10.*, modules: qtmultimedia qtspeech qtwebsockets}
      - run: ${{ matrix.tools }}
      - run: |
          git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          "$RUNNER_TEMP/vcpkg/bootstrap-vcpkg.sh"
          "$RUNNER_TEMP/vcpkg/vcpkg" install cli11 libiconv libsodium nlohmann-json sdl2 uchardet
      # The games use Box2D 2.4, whose interface version 3 does not keep.
      - run: |
          cd "$RUNNER_TEMP"
          git clone --depth 1 --branch v2.4.2 https://github.com/erincatto/box2d
          cmake -S box2d -B box2d/out -G Ninja -DCMAKE_BUILD_TYPE=Release -DBOX2D_BUILD_UNIT_TESTS=OFF -DBOX2D_BUILD_TESTBED=OFF
          cmake --build box2d/out
          cmake --install box2d/out --prefix "$RUNNER_TEMP/physics"
      - run: >
          cmake --preset default -DGAMEVERSE_WITH_TESTS=OFF -DGAMEVERSE_FONT_DIR=build/fonts
          -DCMAKE_PREFIX_PATH="$RUNNER_TEMP/physics"
          -DCMAKE_TOOLCHAIN_FILE="$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with: {name: 'native-${{ matrix.os }}', path: build/packages/gameverse-arena-*}

  flatpak:
    needs: debian
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: fonts, path: build/fonts}
      - run: sudo apt-get update && sudo apt-get install -y flatpak flatpak-builder
      - name: Add the remote that has the KDE runtime
        run: sudo flatpak remote-add runtimes "${{ vars.FLATPAK_REMOTE_URL }}"
      - run: >
          sudo flatpak-builder --install-deps-from=runtimes --repo=build/repo build/flatpak
          packaging/flatpak/org.gameverse.Arena.yml
      - run: sudo flatpak build-bundle build/repo gameverse-arena.flatpak org.gameverse.Arena
      - uses: actions/upload-artifact@v4
        with: {name: flatpak, path: gameverse-arena.flatpak}
