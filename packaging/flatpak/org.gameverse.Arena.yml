id: org.gameverse.Arena
runtime: org.kde.Platform
runtime-version: '6.10'
sdk: org.kde.Sdk
command: GameVerseArenaGUI
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=pulseaudio
  # The graphics card and gamepads. Flatpak has no narrower permission for pads before 1.16.
  - --device=all
  # Built-in speech talks to the desktop's Speech Dispatcher.
  - --filesystem=xdg-run/speech-dispatcher:ro
  # For network play, and the online dictionary.
  - --share=network
  # Game files and question packs open from anywhere at home, and are saved to the usual folders.
  - --filesystem=home:ro
  - --filesystem=xdg-desktop
  - --filesystem=xdg-documents
  - --filesystem=xdg-download
cleanup:
  - /include
  - /lib/cmake
  - /lib/pkgconfig
  - /share/cmake
  - /share/pkgconfig
# The runtime has SDL2 and Qt TextToSpeech.
modules:
  - name: cli11
    buildsystem: cmake-ninja
    config-opts: [-DCLI11_BUILD_TESTS=OFF, -DCLI11_BUILD_EXAMPLES=OFF, -DCLI11_BUILD_DOCS=OFF]
    sources:
      - {type: git, url: 'https://github.com/CLIUtils/CLI11.git', tag: v2.4.2}
  - name: nlohmann-json
    buildsystem: cmake-ninja
    config-opts: [-DJSON_BuildTests=OFF]
    sources:
      - {type: git, url: 'https://github.com/nlohmann/json.git', tag: v3.11.3}
  - name: box2d
    buildsystem: cmake-ninja
    config-opts: [-DCMAKE_POSITION_INDEPENDENT_CODE=ON, -DBOX2D_BUILD_UNIT_TESTS=OFF, -DBOX2D_BUILD_TESTBED=OFF]
    sources:
      - {type: git, url: 'https://github.com/erincatto/box2d.git', tag: v2.4.2}
  - name: libsodium
    config-opts: [--disable-static]
    post-install: ['install -D -m 644 LICENSE /app/share/licenses/libsodium/LICENSE']
    sources:
      - {type: git, url: 'https://github.com/jedisct1/libsodium.git', tag: 1.0.20-RELEASE}
  # The runtime has iconv, in its C library.
  - name: uchardet
    buildsystem: cmake-ninja
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
      - -DBUILD_BINARY=OFF
      - -DBUILD_STATIC=OFF
    post-install: ['install -D -m 644 COPYING /app/share/licenses/uchardet/COPYING']
    sources:
      - {type: git, url: 'https://gitlab.freedesktop.org/uchardet/uchardet.git', tag: v0.0.8}
  - name: gameverse-arena
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DGAMEVERSE_WITH_TESTS=OFF
      - -DGAMEVERSE_FONT_DIR=/run/build/gameverse-arena/fonts
    sources:
      - {type: dir, path: ../.., skip: [build]}
      # Fill it first, with packaging/gather-fonts build/fonts.
      - {type: dir, path: ../../build/fonts, dest: fonts}
