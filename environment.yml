# conda env create --file environment.yml
# The packages are those of pyproject.toml; a test keeps the two lists the same.
name: perudo-edu
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - charset-normalizer>=3.3
  - httpx2>=2.9.1
  - ipykernel>=6.29.5,!=7.0.*,!=7.1.*,!=7.2.*,!=7.3.*
  - ipython>=8.26
  - ipywidgets>=8.1.5
  - jupyter_client>=8.6.3
  - jupyter_core>=5.7.2
  - jupyter_server>=2.15
  - jupyterlab>=4.4,<5
  - latex2mathml>=3.77
  - mistune>=3.0.2
  - nbformat>=5.10.4
  - numpy>=1.26
  - openpyxl>=3.1,<3.2
  - plotly>=6.0,<8
  - psutil>=6.0
  - pyzmq>=26.2
  - segno>=1.6
  - tornado>=6.4.2
  - traitlets>=5.14.3
  - voila>=0.5.11,<0.6
  - pip
  - pip:
      - --editable .
