<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.stepboard.stepboard</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Stepboard</name>
  <summary>Teach olympiad problems step by step</summary>
  <summary xml:lang="ko">올림피아드 문제를 한 단계씩 가르칩니다</summary>
  <description>
    <p>Stepboard opens inputs of Snake, the coin game and the card game, plays their solutions on a timeline, and
      exports pictures, slides and worksheets. It also finds a small input on which a student's program is wrong.</p>
  </description>
  <launchable type="desktop-id">stepboard.desktop</launchable>
  <provides>
    <binary>stepboard</binary>
    <mediatype>application/x-stepboard-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
