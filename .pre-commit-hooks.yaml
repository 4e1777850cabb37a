- id: whistfmt-validate
  name: whistfmt validate
  description: Check that whist records are legal and rightly scored.
  entry: whistfmt validate
  language: python
  files: (?i)\.(whist|ptn)$
- id: whistfmt-fmt
  name: whistfmt fmt
  description: Rewrite whist records in canonical form.
  entry: whistfmt fmt
  language: python
  files: (?i)\.whist$
