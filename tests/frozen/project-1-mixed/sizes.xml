<quiz>
<question type="multichoice"><questiontext format="plain_text"><text>How many is a dozen?</text></questiontext><single>true</single><shuffleanswers>false</shuffleanswers>
  <answer fraction="0"><text>Ten</text></answer>
  <answer fraction="100"><text>Twelve</text></answer>
  <answer fraction="0"><text>Twenty</text></answer>
  <answer fraction="0"><text>Thirty</text></answer>
</question>
<question type="multichoice"><questiontext format="plain_text"><text>How many is a score?</text></questiontext><single>true</single><shuffleanswers>false</shuffleanswers>
  <answer fraction="0"><text>Five</text></answer>
  <answer fraction="0"><text>Ten</text></answer>
  <answer fraction="0"><text>Fifteen</text></answer>
  <answer fraction="100"><text>Twenty</text></answer>
</question>
<question type="multichoice"><questiontext format="plain_text"><text>Name an even number.</text></questiontext><single>true</single>
  <answer fraction="100"><text>Two</text></answer>
  <answer fraction="0"><text>Three</text></answer>
  <answer fraction="100"><text>Four</text></answer>
  <answer fraction="0"><text>Five</text></answer>
</question>
</quiz>
